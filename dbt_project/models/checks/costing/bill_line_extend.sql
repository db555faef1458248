with rates as (
    select currency, (array_agg(rate order by date desc))[1] as rate
    from {{ ref('int_lined_documents') }}
    where is_live
    group by currency
),

lines as (
    select
        rtrim(source, 's') as noun, document, item, quantity, price, discount, amount, currency, rate,
        -- A price may have been worked back from the amount, and then rounded for print.
        abs(quantity) / 2 * 0.1 ^ greatest(scale(price), {{ minor_units_of('l.currency') }}) as misprint
    from {{ ref('int_document_lines') }} as l
    union all
    select
        'order' as noun, o.document, o.item, o.quantity, o.price, 0 as discount, o.amount, o.currency, rates.rate,
        0 as misprint
    from {{ ref('stg_purchase_orders') }} as o
    left join rates on o.currency = rates.currency
    where o.amount is not null
),

extended as (
    select
        *,
        case
            when coalesce(quantity * price, 0) = 0 then amount
            -- A trade discount is printed with a positive quantity and price.
            when item is null and amount < 0 then -abs(quantity * price - discount)
            else quantity * price - discount
        end as expected,
        coalesce(misprint, 0) + 0.1 ^ {{ minor_units_of('lines.currency') }} as tolerance
    from lines
)

select
    document as ref, noun, quantity, price, discount, currency, rate, expected,
    coalesce(item, 'a service') as item,
    amount as recorded,
    case when abs(amount - expected) < tolerance then 0 else amount - expected end as difference,
    'does_not_extend' as cause
from extended

{{ config(materialized='view') }}

with added as materialized (
    select document, min(item) as item, min(date) as date, sum(value) as value, count(*) as row_count
    from {{ ref('int_unsettled_moves') }}
    where kind = 'cost_added' and date >= {{ first_day_of_book() }}
    group by document
),

-- What a bill paid for the goods themselves is in stock already.
goods as (
    select document, sum(value) as value
    from (
        select bill as document, value from {{ ref('int_receipt_matches') }}
        union all
        select document, value from {{ ref('int_unsettled_moves') }}
        where kind = 'purchase' and (document, item) not in (
            select matches.receipt, matches.item from {{ ref('int_receipt_matches') }} as matches
            where matches.receipt = matches.bill
        )
    ) as parts
    group by document
),

-- Stock may take all of a cost or part of it, since the goods that are used bear the rest.
sources as (
    select d.document, unnest(array[d.net, d.total]) * d.rate - coalesce(goods.value, 0) as amount
    from {{ ref('int_lined_documents') }} as d
    left join goods on d.document = goods.document and d.source = 'bills'
    where d.source <> 'invoices' and d.is_live and d.document in (select added.document from added)
    union all
    select document, coalesce(duty, 0) + vat as amount from {{ current_rows('customs') }} as customs
    union all
    select document, sum(amount) as amount from {{ current_rows('landed_costs') }} as landed_costs
    where date <= {{ period_end() }}
    group by document
    union all
    select document, amount * rate as amount from {{ ref('int_unsettled_money') }}
    where source = 'payments' and is_live and document in (select added.document from added)
),

bounded as (
    select
        a.*,
        {{ in_base('least(greatest(a.value, least(s.lowest, 0)), greatest(s.highest, 0))') }} as expected
    from added as a
    left join (
        select document, min(amount) as lowest, max(amount) as highest from sources group by document
    ) as s on a.document = s.document
)

select
    document, item, date, expected,
    value as recorded,
    case when abs(value - expected) > (row_count + 1) * {{ cost_rounding() }} then value - expected else 0 end
        as difference
from bounded

with codes as (
    select
        *,
        {{ is_valid_tax_code("translate(tax_code, ' .-', '')") }}
        or company in (select listed.who from {{ ref('stg_portal_invoices') }} as listed) is true as is_valid
    from {{ ref('int_listed_bills') }}
    -- Import VAT has a declaration's number, and no seller's tax code.
    where claimed > 0 and (tax_code is not null or number is not null)
),

-- No company trades mostly with invalid codes, so then the column holds something else.
judged as (
    select *, count(*) over () > 3 and avg(is_valid::integer) over () < 0.5 as is_unreadable from codes
)

select
    coalesce(document, invoice) as ref, document as entry, 'purchase_vat_list' as report, invoice, party, tax_code,
    claimed as recorded,
    case when is_valid or is_unreadable then 0 else claimed end as difference,
    case when is_valid or is_unreadable then 0 else claimed end as amount,
    case
        when is_valid or is_unreadable then null
        when tax_code is null then 'listed_without_code'
        else 'listed_code_invalid'
    end as cause,
    case when is_unreadable then 'codes_unreadable' end as doubt
from judged

-- Barred VAT may be withdrawn by a voucher that cites no bill.
with withdrawals as (
    select entry_no from {{ ref('int_vat_vouchers') }}
    where pool in (
        select bills.pool from {{ ref('int_input_vat') }} as bills
        group by bills.pool
        having sum(bills.withdrawn) = min(bills.pool_total)
    )
),

ledger as (
    select * from {{ ref('int_unsettled_vat') }} as lines
    where
        role = 'vat_input' and amount <> 0
        and not exists (select 1 from withdrawals where withdrawals.entry_no = lines.entry_no)
),

barred as materialized (
    select document, party, barred_vat, base_vat, base_deductible_vat from {{ ref('int_input_vat') }}
    where barred_vat > 0 or base_deductible_vat < base_vat
),

-- VAT that the law bars may be left unclaimed. Claiming it is for VAT-CASH-5M and VAT-TAX-CODE
-- to report, so that one mistake is one break.
shares as (
    select
        r.*,
        r.amount * (1 - coalesce(case
            when r.source = 'notes' and barred.document is not null then 1
            -- least() skips a null, which would let any bill go unclaimed.
            when barred.barred_vat > 0 then least(1, barred.barred_vat / nullif(barred.base_deductible_vat, 0))
        end, 0)) as if_unclaimed
    from {{ ref('int_vat_records') }} as r
    left join barred on coalesce(r.original, r.document) = barred.document and r.party = barred.party
    where r.role = 'vat_input' and not r.is_settled
),

records as materialized (
    select
        document, null as party, date, amount,
        {{ in_base('least(amount, if_unclaimed)') }} - rounding as lowest,
        {{ in_base('greatest(amount, if_unclaimed)') }} + rounding as highest,
        if_unclaimed = 0 as is_optional
    from shares
),

-- The account holds other taxes too, so only vouchers that cite the withholding are compared.
withheld as (
    select
        tax.document, tax.party, tax.date, owed.entry, owed.amount as recorded,
        coalesce(tax.vat, 0) + coalesce(tax.cit, 0) as expected
    from {{ current_rows('contractor_tax') }} as tax
    inner join (
        select document, min(entry) as entry, -sum(amount) as amount from {{ postings_on('fct_payable') }} as postings
        where amount < 0
        group by document
    ) as owed on tax.document = owed.document
),

{{ tie('ledger', 'records', account='vat_input', openings=false) }}

select * from tied
union all
select
    document as ref, entry, party, date, recorded, expected, recorded - expected as difference,
    'withheld_differs' as cause, null as suspects, null as doubt,
    null as other_account
from withheld
where recorded <> expected and not exists (
    select 1 from tied where tied.ref = withheld.document and tied.difference <> 0
)
union all
select
    (
        select o.entry from {{ ref('int_vat_offsets') }} as o
        where o.role = 'vat_input' and o.settled < 0
        order by o.date desc, o.entry_no desc
        limit 1
    ) as ref,
    null as entry, null as party, max(date) as date, sum(amount + settled) as recorded, 0 as expected,
    sum(amount + settled) as difference, 'over_offset' as cause, null as suspects, null as doubt,
    null as other_account
from {{ ref('int_vat_days') }}
where role = 'vat_input'
-- A later write-off can leave the account in credit too, so the last offset must be the cause.
having
    sum(amount + settled) < 0
    and (select max(o.date) from {{ ref('int_vat_offsets') }} as o where o.role = 'vat_input' and o.settled < 0)
    >= coalesce(
        (select max(l.date) from {{ ref('int_vat_lines') }} as l where l.role = 'vat_input' and l.amount < 0),
        '-infinity'
    )

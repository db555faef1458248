with moves as materialized (
    select document, date, kind, value from {{ ref('int_unsettled_moves') }}
),

-- A count difference may wait on a balance-sheet account while its cause is sought.
parked as (
    select p.entry_no, p.entry, p.date, p.document, p.amount, p.is_opening
    from {{ ref('int_occasional_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where
        a.type in ('asset', 'liability') and coalesce(a.role, 'clearing') = 'clearing'
        and p.document in (select moves.document from moves where moves.kind in ('shortage', 'surplus'))
),

ledger as materialized (
    select entry_no, entry, date, document, amount, is_opening, null::text as party
    from {{ ref('int_costing_lines') }}
    where role = 'cogs' and not is_closing
    union all
    select *, null as party from parked
),

-- What a supplier's bill or return is worth beyond what stock took of it may go to cost of sales.
price_differences as (
    select document, max(date) as date, sum(amount) as amount, count(*) * {{ cost_rounding() }} as rounding
    from (
        select bill as document, date, billed - value as amount from {{ ref('int_receipt_matches') }}
        where receipt is not null
        union all
        select document, date, amount * rate as amount from {{ ref('int_document_lines') }} where cost_class = 'landed'
        union all
        select document, date, net * rate as amount from {{ ref('int_lined_documents') }}
        where
            source = 'notes' and is_live
            and original in (select matches.bill from {{ ref('int_receipt_matches') }} as matches)
        union all
        select document, date, -value as amount from moves where kind in ('cost_added', 'supplier_return')
    ) as parts
    group by document
),

costs as (
    select document, date, -value as amount, 0 as rounding, kind = 'expense' as is_optional from moves
    where kind in ('sale', 'customer_return', 'shortage', 'surplus', 'expense')
    union all
    select document, date, amount, 0 as rounding, false as is_optional from {{ ref('int_unabsorbed_costs') }}
    union all
    select document, date, amount, rounding, true as is_optional from price_differences
),

records as materialized (
    select
        document, date, amount, is_optional, null::text as party,
        amount - rounding as lowest, amount + rounding as highest
    from costs
    where not is_optional
    union all
    -- Other uses of stock count only where their document is in cost of sales.
    select
        document, date, amount, is_optional, null as party,
        amount - rounding as lowest, amount + rounding as highest
    from costs
    where is_optional and document in (select coalesce(ledger.document, ledger.entry) from ledger)
),

{{ tie('ledger', 'records', account='cogs', openings=false) }},

{{ allow_summary_vouchers() }}

select * from summarised

with settled as not materialized (select * from {{ ref('int_portal_settled') }}),

cited as not materialized (select document from {{ ref('int_cited_since_lock') }}),

changed_invoices as materialized (
    select side, {{ invoice_number('number') }} as number, total, date
    from {{ changed_since_lock('portal_invoices') }} as since
    where exists (select 1 from settled)
),

-- Whatever may yet be paired with something settled, or undo it.
rivals as materialized (
    select side, number, total from settled where agreement is null
    union all
    select side, number, total from changed_invoices
    union all
    select side, number, unnest(array[total, charged, owed]) as total from {{ ref('int_portal_vouchers') }}
    where date >= {{ day_after_lock() }}
    union all
    select
        {{ portal_side('side') }} as side,
        {{ invoice_number('number') }} as number, sum(total) as total
    from {{ ref('stg_trade_rows') }}
    where exists (select 1 from settled) and document in (select cited.document from cited)
    group by side, document, number
),

listed as materialized (
    select
        case report when 'sales_vat_list' then 'sale' else 'purchase' end as side, number, invoice_date,
        sum(net + vat) as total
    from {{ ref('int_listed_invoices') }}
    group by report, company, number, invoice_date
),

numbers as (
    select side, number from rivals
    union all
    -- A return may be invoiced by either party.
    select case side when 'sale' then 'purchase' else 'sale' end as side, number from rivals where total < 0
    union all
    select side, number from listed
),

-- An invoice may be for a month's vouchers.
invoiced as (
    select range_agg(daterange(date - reach.days, date + reach.days, '[]')) as days
    from changed_invoices
    cross join (select {{ rule_at_period_end('portal_match_days') }}::integer + 31 as days) as reach
)

select * from settled as s
where
    agreement is not null
    and (document in (select cited.document from cited)) is not true
    and (party in (select since.party from {{ changed_since_lock('parties') }} as since)) is not true
    and not exists (select 1 from numbers as n where n.side = s.side and n.number = s.number)
    and not exists (select 1 from listed as l where l.invoice_date = s.dated and l.total = s.total)
    and case agreement
        when 'by_number' then total not in (select -r.total from rivals as r where r.total < 0)
        else abs(total) not in (select abs(r.total) from rivals as r where r.total is not null)
    end
    and (agreement <> 'no_invoice' or (select invoiced.days from invoiced) @> dated is not true)

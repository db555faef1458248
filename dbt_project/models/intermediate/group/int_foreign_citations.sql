{{ config(materialized='view') }}

with summed as materialized (
    select * from {{ ref('int_foreign_lines') }}
    where role in ('ar_control', 'ap_control') and not lacks_foreign_amounts
),

postings as not materialized (
    select * from {{ ref('int_foreign_postings') }} where own_amount <> 0 and document is not null
),

cited as (
    select * from postings
    where {{ is_locked('date') }} and document = any(array(
        select unnest(array[a.settlement, a.document]) from {{ ref('int_allocations') }} as a
        where a.currency <> {{ company('base_currency') }}
    ))
    union all
    select * from postings where date >= (select coalesce({{ day_after_lock() }}, '-infinity'))
),

-- A month's plain lines are added up at its end. The cited ones only mark their places.
running as (
    select
        *,
        coalesce(sum(amount) filter (where not is_cited) over earlier, 0) + amount_before as so_far,
        coalesce(sum(own_amount) filter (where not is_cited) over earlier, 0) + own_amount_before as own_so_far
    from (
        select
            account, currency, party, is_opening, date, entry_no, line_no, true as is_cited, role, entry, document,
            amount, own_amount, amount_before, own_amount_before
        from cited
        union all
        select
            account, currency, party, is_opening,
            case when is_plain then {{ last_day_of_month('date') }} else date end as date,
            entry_no, line_no, false as is_cited, role, entry, document,
            amount, own_amount, 0 as amount_before, 0 as own_amount_before
        from summed
    ) as either
    window earlier as (
        partition by account, currency, party
        order by is_opening desc, date asc, entry_no asc, line_no asc, is_cited desc
        rows between unbounded preceding and 1 preceding
    )
),

balances as (
    select distinct
        account, currency, party,
        sum(amount) filter (where is_opening) over balance
        / nullif(sum(own_amount) filter (where is_opening) over balance, 0) as opening_rate,
        coalesce(max(date) filter (where items = 0) over balance, '-infinity') as adjusted_on
    from summed
    window balance as (partition by account, currency, holder)
)

select
    case r.role when 'ap_control' then 'payable' else 'receivable' end as side, r.document, r.currency,
    min(r.account) as account, min(r.entry) as entry, min(r.date) as date,
    abs(sum(r.amount)) as amount,
    abs(sum(r.own_amount)) as own_amount,
    abs(sum(r.own_amount * (r.so_far / nullif(r.own_so_far, 0)))) as at_average,
    min(b.opening_rate) as opening_rate,
    max(b.adjusted_on) as adjusted_on
from running as r
inner join balances as b
    on r.account = b.account and r.currency = b.currency and coalesce(r.party, '') = coalesce(b.party, '')
where r.is_cited
group by 1, 2, 3

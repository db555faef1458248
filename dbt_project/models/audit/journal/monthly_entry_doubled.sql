with {{ journal_norms() }},

entries as materialized (
    select
        *,
        sum(amount) over (partition by kind, month) as month_total,
        array(select digits[1]::numeric from regexp_matches(memo, '[0-9]+', 'g') as digits) as numbers
    from {{ ref('int_monthly_entries') }} as e
    where not ({{ has_schedule('e.kind') }})
),

months as materialized (
    select kind, month, sum(amount) as amount, count(*) as entry_count from entries group by kind, month
),

last_month as (
    select kind, signature, count(*) as times from entries
    where month = {{ norm("month - interval '1 month'") }}
    group by kind, signature
),

repeats as (
    select
        *,
        row_number() over alike as nth,
        count(*) over (partition by kind, signature) as times,
        lag(entry) over alike as earlier_entry,
        lag(memo) over alike as earlier_memo,
        lag(document) over alike as earlier_document,
        lag(numbers) over alike as earlier_numbers
    from entries
    where month = {{ norm('month') }}
    window alike as (partition by kind, signature order by date, entry_no)
),

judged as materialized (
    select
        r.entry_no, r.entry, r.date, r.kind, r.amount, r.month_total, r.earlier_entry, before.amount as usual,
        case
            -- A month that was missed is made up by a second voucher.
            when before.kind is null and {{ norm('first_month < month') }} and exists (
                select 1 from months where months.kind = r.kind and months.month < r.month
            ) then null
            -- Two assets or two workers may cost the same. Their memos then differ, as in "1" and "2".
            when r.nth > coalesce(last_month.times, 1) and r.times <= coalesce(last_month.times, 1) + 1
                and coalesce(r.document = r.earlier_document, true)
                and (r.month_total > before.amount + r.amount / 2 or before.kind is null)
                and (r.memo is not distinct from r.earlier_memo or (
                    3 * r.amount > r.month_total
                    and (r.numbers <@ r.earlier_numbers or r.numbers @> r.earlier_numbers)
                )) then 'repeated'
            when r.kind in ('depreciation', 'allocation') and r.amount = r.month_total and r.amount = 2 * before.amount
                then 'twice_the_usual'
        end as cause
    from repeats as r
    left join last_month on r.kind = last_month.kind and r.signature = last_month.signature
    left join months as before on r.kind = before.kind and before.month = {{ norm("month - interval '1 month'") }}
)

-- One voucher may charge both wages and insurance.
select distinct on (entry_no)
    entry as ref, entry, date, kind as charge, amount, earlier_entry, usual, cause,
    (cause is not null)::integer as difference
from judged
order by entry_no asc, cause is null asc, amount desc

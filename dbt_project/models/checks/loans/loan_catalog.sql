with records as (
    select document as ref, facility, date, amount, replace(kind, '_', ' ') as what, false as is_repeat
    from {{ ref('int_loan_movements') }}
    union all
    select document, facility, date, amount, 'assignment' as what, false as is_repeat
    from {{ current_rows('factoring') }} as assignments
    union all
    select
        facility as ref, facility, date, null as amount, 'rate' as what,
        row_number() over (partition by facility, date order by record_no) > 1 as is_repeat
    from {{ current_rows('loan_rates') }} as rates
),

-- A line that was reversed, or moved to its facility since, is no longer at fault.
lines as (
    select
        *,
        facility is not null or sum(amount) over (partition by facility, account, party, abs(amount)) = 0 as is_placed
    from {{ ref('int_loan_lines') }}
),

judged as (
    select
        r.ref, null as entry, r.facility, r.what, r.date, f.party, f.starts_on, f.ends_on,
        r.amount * coalesce(f.rate, 1) as amount,
        case
            when f.facility is null then 'unknown_facility'
            when r.is_repeat then 'repeated_rate'
            when r.date < f.starts_on and r.what not in ('rate', 'opening', 'opening interest') then 'before_term'
            -- What was drawn in the term may be repaid after it.
            when r.date > f.ends_on and r.what in ('draw', 'assignment') then 'after_term'
        end as cause
    from records as r
    left join {{ ref('int_facilities') }} as f on r.facility = f.facility
    where r.date <= {{ period_end() }}
    union all
    select
        coalesce(entry, party, account) as ref, entry, facility, account, date, party,
        null as starts_on, null as ends_on, amount,
        case when is_placed then null when candidates > 1 then 'several_facilities' else 'no_facility' end as cause
    from lines
    union all
    select
        facility as ref, null as entry, facility, day_count::text as what, starts_on as date, party,
        starts_on, ends_on, null as amount, 'odd_day_count' as cause
    from {{ ref('int_facilities') }}
    where day_count not in (360, 364, 365, 365.25, 366)
)

select *, (cause is not null)::integer as difference from judged

with spans as materialized (
    select * from {{ ref('int_stated_spans') }}
),

gaps as (
    select
        sides.head as account, spans.*, accounts.type,
        sides.is_stated, sides.earlier_years, sides.expected, sides.recorded, sides.our_debit, sides.our_credit,
        {% for figure in ['opening', 'debit', 'credit'] %}
            case when spans.is_inside then {{ in_base('sides.stated_' ~ figure ~ ' - sides.our_' ~ figure) }} end
                as {{ figure }}_gap,
        {% endfor %}
        {{ in_base('sides.expected - sides.recorded') }} as closing_gap
    from {{ ref('int_stated_gaps') }} as sides
    inner join spans on sides.from_date = spans.from_date and sides.to_date = spans.to_date
    left join {{ ref('stg_accounts') }} as accounts on sides.head = accounts.code
),

-- Many systems start each year's income and expense at zero with no closing entry, and move the
-- result to one other account. That explains a gap only if the one takes up exactly what the rest drop.
dropped as (
    select
        *,
        case
            when coalesce(type, 'income') in ('income', 'expense') and closing_gap = -earlier_years then closing_gap
            else 0
        end as dropped
    from gaps
),

taken_up as (
    select *, dropped = 0 and coalesce(type, 'equity') = 'equity' and closing_gap <> 0
        and closing_gap = -sum(dropped) over (partition by from_date, to_date) as takes_result
    from dropped
),

with_resets as (
    select *, case
        when count(*) filter (where takes_result) over (partition by from_date, to_date) <> 1 then 0
        when takes_result then closing_gap else dropped
    end as reset
    from taken_up
),

-- A later trial balance carries what a lock kept out of the book, which is already a finding.
held_back as (
    select
        up.ancestor as account, spans.from_date, spans.to_date,
        coalesce(sum(lines.amount) filter (where lines.date < spans.from_date), 0) as held_opening,
        coalesce(sum(lines.debit) filter (where lines.date >= spans.from_date), 0) as held_debit,
        coalesce(sum(lines.credit) filter (where lines.date >= spans.from_date), 0) as held_credit,
        sum(lines.amount) as held_closing
    from {{ ref('int_drift_lines') }} as lines
    cross join {{ lineage('lines.account') }} as up
    inner join spans on lines.date <= spans.to_date
    group by up.ancestor, spans.from_date, spans.to_date
),

judged as (
    select
        *,
        case
            when closing_gap - reset = held_closing and coalesce(opening_gap - reset = held_opening, true)
                and coalesce(debit_gap = held_debit and credit_gap = held_credit, true) then null
            when not is_stated and closing_gap <> reset then 'not_stated'
            when not is_stated and states_turnover and (our_debit <> 0 or our_credit <> 0) then 'movement_not_stated'
            when opening_gap <> reset then 'opening_differs'
            when (closing_gap <> reset or debit_gap <> 0) and precedes_journal and is_inside then 'journal_starts_late'
            when closing_gap <> reset then 'closing_differs'
            when debit_gap <> 0 or credit_gap <> 0 then 'turnover_differs'
        end as fault,
        coalesce(type, 'asset') not in ('income', 'expense') as is_carried
    from with_resets
    left join held_back using (account, from_date, to_date)
),

doubted as (
    select
        *,
        case
            when fault is null then null
            when outruns_journal and fault <> 'opening_differs' then 'journal_stops_short'
            when
                count(opening_gap) over span = 0
                and not (select known.is_known from {{ ref('int_openings_known') }} as known)
                and {{ most_differ(
                    'count(fault) filter (where is_carried) over span',
                    'count(*) filter (where is_carried and fault is null and expected <> 0) over span'
                ) }}
                then 'no_openings'
        end as doubt
    from judged
    window span as (partition by from_date, to_date)
),

-- A gap carries into every later span, so each account is reported once, where it first appears.
firsts as (
    select distinct on (account)
        account as ref, from_date, to_date, first_day, recorded, expected, opening_gap, debit_gap, credit_gap,
        our_debit, our_credit,
        case when doubt is null then fault end as cause,
        doubt,
        coalesce(
            nullif(closing_gap - reset, 0), nullif(opening_gap - reset, 0), nullif(debit_gap, 0), credit_gap,
            greatest(our_debit, our_credit)
        ) as amount
    from doubted
    order by account, fault is null, doubt is not null, to_date, from_date
)

select *, (cause is not null)::integer as difference from firsts
union all
-- Agreement up to June proves nothing about July.
select
    'trial balance' as ref, null as from_date, null as to_date, null as first_day, null as recorded, null as expected,
    null as opening_gap, null as debit_gap, null as credit_gap, null as our_debit, null as our_credit,
    null as cause, 'period_not_stated' as doubt, 0 as amount, 0 as difference
where
    {{ period() }} is not null
    and not exists (
        select 1 from spans
        where spans.to_date >= least({{ period_end() }}, (
            select max(days.date) from {{ ref('stg_daily_totals') }} as days
        ))
    )
    and exists (select 1 from {{ ref('stg_stated_balances') }})

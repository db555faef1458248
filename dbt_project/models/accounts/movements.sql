with accounts as materialized (
    select account, name, role, type, is_production, usual_side from {{ ref('int_statement_accounts') }}
    where part = 'result'
),

earlier as materialized (
    select distinct month from {{ ref('int_earnings') }}
    where month < {{ period_start() }} and month >= {{ period_start() }} - interval '12 months'
),

totals as materialized (
    select m.account, m.date as month, m.charged * a.usual_side as amount
    from {{ ref('int_result_months') }} as m
    inner join accounts as a on m.account = a.account
    where m.is_earned and not m.is_brought_in
),

compared as materialized (
    select
        a.account, a.name, a.role, a.type, coalesce(min(now.amount), 0) as amount,
        -- The median, which one odd month does not move.
        (percentile_disc(0.5) within group (order by coalesce(past.amount, 0))
        + percentile_disc(0.5) within group (order by coalesce(past.amount, 0) desc)) / 2 as usual
    from accounts as a
    cross join earlier
    left join totals as past on a.account = past.account and earlier.month = past.month
    left join totals as now on a.account = now.account and now.month = {{ period_end() }}
    group by a.account, a.name, a.role, a.type
),

threshold as materialized (
    select coalesce(
        {{ rule_at_period_end('movement_threshold') }},
        coalesce(
            nullif(sum(usual) filter (where role = 'sales'), 0), nullif(sum(usual) filter (where type = 'income'), 0),
            sum(usual), 0
        ) * {{ rule_at_period_end('movement_percent') }} / 100
    ) as amount
    from compared
),

moved as materialized (
    select *, sign(amount - usual) as direction from compared
    where abs(amount - usual) > (select abs(threshold.amount) from threshold)
),

lines as (
    select p.entry_no, p.account, p.party, {{ last_day_of_month('p.date') }} as month, p.amount * a.usual_side as amount
    from {{ ref('int_result_postings') }} as p
    inner join accounts as a on p.account = a.account
    where
        p.account = any(array(select moved.account from moved)) and p.is_earned and not p.is_brought_in
        and not p.is_passed_on and p.date >= {{ period_start() }} - interval '12 months'
),

-- A monthly voucher has the same party and the same words each time, apart from its numbers.
vouchers as materialized (
    select
        l.account, l.month, l.entry_no, coalesce(l.party, '') as party, min(texts.entry) as entry,
        min(texts.memo) as memo,
        sum(l.amount) as amount, translate(lower(coalesce(min(texts.memo), '')), '0123456789', '') as wording
    from lines as l
    inner join (
        select entry_no, account, min(entry) as entry, min(memo) as memo from {{ ref('int_postings') }}
        where
            account = any(array(select moved.account from moved))
            and date >= {{ period_start() }} - interval '12 months'
        group by entry_no, account
    ) as texts on l.entry_no = texts.entry_no and l.account = texts.account
    group by l.account, l.month, l.entry_no, l.party
),

weighed as materialized (
    select
        v.*, m.direction, abs(m.amount - m.usual) / 20 as least_shown,
        sum(share.amount) over (partition by v.account, v.party) as party_change,
        sum(share.amount) over (partition by v.account, v.party, v.wording) as kind_change,
        max(v.month) over (partition by v.account, v.party, v.wording) as last_seen
    from vouchers as v
    inner join moved as m on v.account = m.account
    cross join lateral (
        select case when v.month = {{ period_end() }}
            then v.amount else -v.amount / (select count(*) from earlier) end as amount
    ) as share
),

-- A voucher of last month drives a fall if it has no like in this one.
drivers as (
    select
        account, entry, memo, nullif(party, '') as party, month, signed,
        row_number() over (
            partition by account
            order by least(abs(signed), 2 * abs(kind_change) - abs(signed)) desc, entry_no asc
        ) as position
    from (select *, case when month = {{ period_end() }} then amount else -amount end as signed from weighed) as v
    where
        month = last_seen and month >= {{ period_start() }} - 1 and signed * direction > 0
        and kind_change * direction > 0 and (abs(kind_change) >= least_shown or party_change * direction >= least_shown)
),

parties as (
    select account, party, min(party_change) as change,
        row_number() over (partition by account order by abs(min(party_change)) desc, party asc) as position
    from weighed
    where party <> '' and party_change * direction >= least_shown
    group by account, party
)

select
    m.account, m.name, {{ in_base('m.amount') }} as amount, {{ in_base('m.usual') }} as usual,
    {{ in_base('(select abs(threshold.amount) from threshold)') }} as threshold,
    (select count(*) from earlier) as months,
    coalesce((
        select jsonb_agg(jsonb_build_object(
            'ref', d.entry, 'amount', {{ in_base('d.signed') }}, 'party', d.party, 'description', d.memo,
            'is_absent', d.month < {{ period_end() }}
        ) order by d.position)
        from drivers as d where d.account = m.account and d.position <= 5
    ), '[]') as drivers,
    coalesce((
        select jsonb_agg(jsonb_build_object(
            'party', p.party, 'name', known.name, 'amount', {{ in_base('p.change') }}
        ) order by p.position)
        from parties as p
        left join {{ ref('stg_parties') }} as known on p.party = known.party
        where p.account = m.account and p.position <= 5
    ), '[]') as parties,
    case when note.amount = m.amount then note.reason end as explanation,
    case when note.amount = m.amount then note.made_by end as explained_by,
    case when note.amount <> m.amount then note.reason end as lapsed
from moved as m
left join (
    select distinct on (account) account, amount, reason, made_by from {{ current_rows('movement_notes') }} as notes
    where date = {{ period_end() }}
    order by account asc, record_no desc
) as note on m.account = note.account

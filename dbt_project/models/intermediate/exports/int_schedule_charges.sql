with running as (
    select
        *,
        least(monthly, charge + remaining) as due,
        charge = 0 or (charge >= 2 * monthly - {{ one_unit() }} and remaining > 0) as is_wrong
    from {{ ref('stg_schedule_lines') }}
    where
        from_date = {{ period_start() }} and monthly > 0 and charge + remaining > 0
        and coalesce(starts_on < from_date, coalesce(accumulated, cost - remaining) > charge)
),

-- A month that was never run, or run twice, is one mistake.
judged as (
    select
        *,
        case when bool_and(is_wrong) over same and count(*) over same > 1 then report else item end as subject
    from running
    window same as (partition by report, part)
)

select
    feeds, case when subject = report then min(item) else subject end as ref, report,
    {{ some_of('item', 'due desc') }} as suspects, sum(charge) as recorded, sum(due) as expected,
    coalesce(sum(charge - due) filter (where is_wrong), 0) as difference,
    case when subject = report then 'schedule_mischarged' else 'item_mischarged' end as cause
from judged
group by feeds, report, part, subject
union all
select
    feeds, item as ref, report, item as suspects, charge as recorded, null as expected, -remaining as difference,
    'charged_past_cost' as cause
from {{ ref('stg_schedule_lines') }}
where remaining < 0 and coalesce(cost, 0) >= 0

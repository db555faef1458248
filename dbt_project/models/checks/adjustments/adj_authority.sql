with approvers as (
    select lower(approver) as approver, min(approval_limit) as approval_limit
    from {{ current_rows('approvers') }} as listed
    group by lower(approver)
),

approvals as (
    select
        side, document, party, date, made_by,
        {{ in_base('abs(base_total)') }} as amount,
        unnest(coalesce(approvers, '{null}')) as approved_by
    from {{ ref('int_notes') }}
    where is_live and not is_carried_in
),

judged as (
    select
        n.*,
        a.approval_limit,
        case
            when n.approved_by is null then 'no_approver'
            when lower(n.approved_by) = lower(n.made_by) then 'own_note'
            when a.approver is null then 'unknown_approver'
            when n.amount > a.approval_limit then 'above_limit'
        end as cause
    from approvals as n
    left join approvers as a on lower(n.approved_by) = a.approver
)

-- Where a note's rows name several approvers, each approval must be good.
select distinct on (side, document)
    document as ref, party, date, made_by, approved_by, approval_limit, amount, cause,
    case when cause is null then 0 else 1 end as difference,
    case
        when cause is not null then null
        when made_by is null then 'no_maker'
        when amount is null and approval_limit is not null then 'no_figure'
    end as doubt
from judged
order by side, document, cause

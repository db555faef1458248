with reasons as (
    select reason from {{ current_rows('reasons') }} as reasons where applies_to = 'variance'
),

approvers as (
    select lower(approver) as approver, max(coalesce(approval_limit, 'infinity')) as approval_limit
    from {{ current_rows('approvers') }} as approvers
    group by lower(approver)
),

judged as (
    select
        v.employee as ref, v.date, v.amount, v.reason, v.approved_by,
        nullif(approvers.approval_limit, 'infinity') as approval_limit,
        case
            when v.reason is null then 'no_reason'
            when reasons.reason is null and {{ is_kept('reasons') }} then 'unknown_reason'
            when v.approved_by is null then 'no_approver'
            when lower(v.approved_by) in (lower(v.employee), lower(employees.name)) then 'own_pay'
            when approvers.approver is null and {{ is_kept('approvers') }} then 'unknown_approver'
            when abs(v.amount) > approvers.approval_limit then 'above_limit'
        end as cause
    from {{ current_rows('variances') }} as v
    left join reasons on v.reason = reasons.reason
    left join approvers on lower(v.approved_by) = approvers.approver
    left join {{ current_rows('employees') }} as employees on v.employee = employees.employee
    where v.date <= {{ period_end() }}
)

select
    *,
    case when cause is null then 0 else amount end as difference,
    case
        when not {{ is_kept('reasons') }} then 'no_reasons'
        when not {{ is_kept('approvers') }} then 'no_approvers'
    end as doubt
from judged

with lines as (
    select p.*, t.is_by_party from {{ ref('int_postings') }} as p
    inner join {{ ref('int_account_totals') }} as t on p.account = t.account
    where coalesce(t.role, '') not in ({{ busy_roles() }}) and p.date <= {{ period_end() }}
),

items as (
    select *, document as link, row_number() over (order by {{ in_turn('entry_no') }}) as id
    from ({{ voucher_items('lines') }}) as vouchers
),

{{ clear_items('items') }},  -- noqa: ST03

judged as (
    select
        listed.*,
        case when u.id is null then 'paired' when u.so_far <= u.settled then 'in_turn' else 'open' end as state
    from listed
    left join unsettled as u on listed.id = u.id
)

select
    account, entry_no, entry, description, amount, party, document, date, is_opening, holder, state,
    -- Without the link's other items, these might seem to clear each other.
    case when bool_and(state = 'open') over (partition by account, holder, link) then link end as link
from judged

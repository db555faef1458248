select distinct on (accounts.code)
    accounts.code,
    accounts.name,
    accounts.type,
    coalesce(accounts.role, rails.kind) as role
from {{ current_rows('accounts') }} as accounts
left join {{ current_rows('rails') }} as rails on accounts.code = rails.account
order by accounts.code, rails.kind

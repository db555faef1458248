{% set business = 'group_companies foreign_currency dividends notes personal_outlays factoring contractor_tax' %}

-- Only the source's trial balance can show that the journal leaves no account out.
with book as materialized (
    select inputs from {{ ref('int_inputs') }}
    where (
        select bool_and(a.code is not null) from {{ current_rows('stated_balances') }} as stated
        left join {{ ref('stg_accounts') }} as a on stated.account = a.code
        where stated.from_date <= {{ period_end() }} and stated.date >= {{ period_end() }}
    )
),

known as (
    select unnest(array[role, role || '_balance']) as use
    from (select substring(unnest(inputs) from '^role:(.*)') as role from book) as roles
    union all
    -- An account that is not in the chart may hold anything.
    select unnest(string_to_array('{{ business }}', ' ')) as use from book
    where not exists (select 1 from {{ ref('stg_accounts') }} as a where a.statutory_code is null)
)

select coalesce(array_agg(use), '{}') as unused
from known
where use is not null and not exists (select 1 from {{ ref('int_uses') }} as uses where uses.use = known.use)

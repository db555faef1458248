with reported as materialized (select * from {{ ref('int_reported_debts') }}),

moves as (
    select a.role, p.party, p.entry, p.date, p.amount, p.document, p.memo
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where a.role in ('ar_control', 'ap_control') and a.role not in (select distinct reported.role from reported)
    union all
    select role, party, entry, date, amount, null as document, null as memo from reported
),

summed as materialized (
    select
        role, party, entry, date, document, min(memo) as memo,
        sum(case role when 'ar_control' then amount else -amount end) as amount
    from moves
    where party is not null
    group by role, party, entry, date, document, amount > 0
)

select
    role, party, entry, date, memo, amount,
    case when amount > 0 then coalesce(
        {{ invoice_number('document') }},
        substring(memo from '(?i)(?:h[đd]|h[óo]a [đd][ơo]n)(?: s[ốo])?[ :]*0*([0-9]{1,8})\M')::integer,
        substring(entry from '^0*([0-9]{1,8})$')::integer
    ) end as invoice
from summed

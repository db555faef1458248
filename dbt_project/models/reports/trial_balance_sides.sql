select
    account,
    case when account is not null then min(name) end as name,
    min(entries) as entries,
    {% for figure in ['opening', 'closing'] %}
        {{ in_base('sum(greatest(' ~ figure ~ ', 0))') }} as {{ figure }}_debit,
        {{ in_base('sum(greatest(-' ~ figure ~ ', 0))') }} as {{ figure }}_credit,
    {% endfor %}
    sum(debit) as debit,
    sum(credit) as credit
from {{ ref('trial_balance') }}
group by rollup (account)

select
    coalesce(party, string_agg(distinct account, ', ')) as ref,
    party,
    sum(amount) as amount,
    case when party is null and not {{ is_scheduled('deposits_paid') }} then sum(amount) else 0 end as unexplained,
    case when sum(amount) = 0 then null when party is null then 'no_party' else 'held' end as cause
from {{ postings_on('deposits_paid') }} as postings
group by party

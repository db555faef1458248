select
    account, part, is_earned, is_brought_in, {{ last_day_of_month('date') }} as date, sum(amount) as amount,
    sum(amount) filter (where not is_passed_on) as charged
from {{ ref('int_result_postings') }}
where {{ is_open('date') }}
group by account, part, is_earned, is_brought_in, {{ last_day_of_month('date') }}

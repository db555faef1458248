select account, {{ last_day_of_month('date') }} as month, sum(amount) as amount
from {{ ref('int_result_postings') }}
where is_earned and not is_brought_in
group by account, {{ last_day_of_month('date') }}

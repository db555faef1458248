with postings as not materialized (select * from {{ ref('int_foreign_postings') }} where {{ is_open('date') }})

select
    entry_no, line_no, entry, date, account, role, party, document, currency, rail_currency, amount, own_amount,
    is_opening, revalues, is_plain, 1 as lines
from postings
where not is_plain
union all
select
    null as entry_no, null as line_no, null as entry, min(date) as date, account, role, party, null as document,
    currency, rail_currency, sum(amount) as amount, sum(own_amount) as own_amount,
    false as is_opening, false as revalues, true as is_plain, count(*) as lines
from postings
where is_plain
group by account, role, party, currency, rail_currency, month_end

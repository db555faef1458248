with results as materialized (
    select entry_no, line_no, account, amount, party, part, role, is_brought_in, date, is_earned
    from {{ ref('int_result_postings') }}
),

others as (
    select
        p.entry_no, p.line_no, p.account, p.amount, p.party, p.date, a.role,
        coalesce(a.part, 'untyped') as part,
        p.entry_no is null or p.entry_no = any(start.opening_entries) as is_brought_in
    from {{ ref('int_postings') }} as p
    left join {{ ref('int_statement_accounts') }} as a on p.account = a.account
    inner join {{ ref('int_book_start') }} as start on true
),

lines as (
    select * from results
    union all
    select
        entry_no, line_no, account, amount, party, part, role, is_brought_in,
        {{ dated_for_statements('date', 'is_brought_in') }} as date, false as is_earned
    from others
    where part not in ('result', 'clearing', 'retained')
)

select lines.*, with_result.entry_no is not null as is_with_result
from lines
left join (select distinct entry_no from results where part <> 'retained' and not is_brought_in) as with_result
    on lines.entry_no = with_result.entry_no

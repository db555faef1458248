with recursive amounts as materialized (
    select
        p.account, a.line,
        sum(p.amount) filter (where p.date >= d.month_start and not p.is_brought_in) as this_month,
        sum(p.amount) filter (
            where date_trunc('month', p.date) = d.month_start - interval '1 month' and not p.is_brought_in
        ) as last_month,
        sum(p.amount) filter (where p.date >= d.year_start) as year_to_date
    from {{ ref('int_statement_postings') }} as p
    inner join {{ ref('int_statement_accounts') }} as a on p.account = a.account
    inner join {{ ref('int_statement_dates') }} as d on true
    where p.is_earned
    group by p.account, a.line
),

{{ laid_out('amounts', 'income_form', ['this_month', 'last_month', 'year_to_date']) }}

select * from laid_out

{% set since = "(select (" ~ period_start() ~ " - interval '2 months')::date)" %}

select * from {{ ref('int_journal_vouchers') }}
where date >= {{ since }}
union all
select * from {{ ref('int_journal_vouchers') }}
where
    date < {{ since }} and {{ within_a_year('date') }}
    and entry_no in (select p.entry_no from {{ ref('int_occasional_postings') }} as p)

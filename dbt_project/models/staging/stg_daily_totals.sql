with totals as (
    select
        account, date,
        case when date = (select min(entries.date) from {{ ref('stg_entries') }} as entries) then entry_no end
            as first_entry_no,
        count(*) as lines,
        count(*) filter (where currency = {{ company('base_currency') }}) as base_lines,
        sum(debit) as debit, sum(credit) as credit
    from {{ ref('stg_lines') }}
    group by 1, 2, 3
)

select *, debit - credit as amount from totals

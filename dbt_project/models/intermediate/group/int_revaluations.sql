-- Every other line is posted against exchange differences, so no debt is raised and none is paid.
select l.entry_no, l.date from {{ ref('stg_lines') }} as l
inner join {{ ref('stg_accounts') }} as a on l.account = a.code
where {{ is_open('l.date') }} and l.entry_no in (
    select fx.entry_no from {{ ref('stg_lines') }} as fx where {{ has_role('fx_difference', 'fx.account') }}
)
group by l.entry_no, l.date
having 2 * sum(abs(l.amount)) filter (where a.role = 'fx_difference') = sum(abs(l.amount))

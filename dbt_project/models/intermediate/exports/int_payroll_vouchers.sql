with lines as (
    select
        l.entry_no, l.entry, l.date, l.amount, l.debit, l.credit, l.memo, a.role, a.statutory_code,
        (a.type = 'expense' and a.statutory_code !~ '^(635|811)') or a.role = 'wip' or a.statutory_code ~ '^241'
            as is_cost
    from {{ ref('stg_lines') }} as l
    inner join {{ ref('stg_accounts') }} as a on l.account = a.code
    where l.date between (
        select min(r.first_day) from {{ ref('stg_reports') }} as r
        where r.report in ('payroll', 'insurance_notice', 'pit_return')
    ) and {{ period_end() }}
),

sums as (
    select
        entry_no, entry, date,
        bool_or(role = 'wages_payable') is true as has_wages,
        bool_or(role in ('cash', 'bank', 'loans')) is true as has_money,
        coalesce(sum(amount) filter (where is_cost), 0) as cost,
        coalesce(-sum(amount) filter (where role in ('cash', 'bank', 'loans')), 0) as paid,
        coalesce(sum(debit) filter (where role = 'wages_payable'), 0) as wages_debit,
        coalesce(sum(credit) filter (where role = 'wages_payable'), 0) as wages_credit,
        {% for name, condition in [
            ('insurance', "role = 'insurance_payable' and statutory_code !~ '^3382'"),
            ('union_fee', "statutory_code ~ '^3382'"), ('pit', "role = 'pit_payable'")
        ] %}
            coalesce(-sum(amount) filter (where {{ condition }}), 0) as {{ name }},
        {% endfor %}
        bool_or(memo ~* 'th.ng *(th. *)?13|13th|th..ng t.t|tr.ch tr..c|thôi việc|th.i v.|khoán') is true as is_extra,
        bool_or(memo ~* '(ti.n|tr.|chi|to.n|chuy.n) l(ươ|uo)ng|salar|wages') is true as speaks_of_wages,
        bool_or(statutory_code ~ '^(635|811)') is true as has_penalty
    from lines
    group by entry_no, entry, date
    having bool_or(role in ('wages_payable', 'insurance_payable', 'pit_payable', 'cash', 'bank'))
)

select
    entry_no, entry, date, has_wages, has_money, cost, paid, insurance, union_fee, pit, is_extra, speaks_of_wages,
    has_penalty,
    case when cost > 0 then wages_credit when cost < 0 then least(wages_credit, 0) - greatest(wages_debit, 0) else 0 end
        as gross,
    -- What the voucher leaves to be paid. A payment may withhold something too.
    wages_credit - wages_debit + case
        when paid > 0 then least(paid, greatest(wages_debit - wages_credit, 0))
        else greatest(paid, least(wages_debit - wages_credit, 0))
    end as net
from sums

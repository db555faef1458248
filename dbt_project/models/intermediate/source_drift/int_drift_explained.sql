{% set balances = "('stated_balances', 'party_balances')" %}

with lines as materialized (select * from {{ ref('int_drift_lines') }}),

fields as materialized (
    select
        f.*, row_number() over () as id,
        f.own_row ->> 'report' as report, f.own_row ->> 'document' as document,
        (f.own_row ->> 'from_date')::date as from_date, (f.own_row ->> 'date')::date as to_date,
        -- These move with a row's money, and no voucher says by how much.
        f.field ~ 'quantity|^foreign_|^(vat_rate|months|monthly|taxable|insured_wage)$' as is_measure,
        case
            when f.own_row ->> 'report' like 'receivables%' then array['ar_control']
            when f.own_row ->> 'report' like 'payables%' then array['ap_control']
            when f.own_row ->> 'report' = 'cash_book' then array['cash']
            when f.source_table like 'stock%' then array['inventory']
            when f.source_table = 'payroll_lines' then array['wages_payable', 'insurance_payable', 'pit_payable']
            when f.source_table = 'schedule_lines' then array['fixed_assets', 'accumulated_depreciation', 'prepaid']
        end as roles
    from {{ ref('int_drift_fields') }} as f
    where exists (select 1 from lines)
),

-- A balance is worked out from the journal, so it must move by exactly what the vouchers do.
headed as (
    select 'account ' || up.ancestor as head, lines.* from lines cross join {{ lineage('lines.account') }} as up
    union all
    select concat_ws(' ', lines.role, names.name) as head, lines.*
    from lines
    left join {{ ref('stg_parties') }} as parties on lines.party = parties.party
    cross join unnest(case lines.role
        when 'cash' then array[null]
        else array['code ' || lines.party, 'name ' || coalesce(parties.name, lines.party)]
    end) as names (name)
),

by_balance as (
    select f.id
    from fields as f
    inner join headed as h on h.head = case
        when f.source_table = 'stated_balances' then 'account ' || (f.own_row ->> 'account')
        when f.report = 'cash_book' then 'cash'
        else f.roles[1] || coalesce(' code ' || (f.own_row ->> 'party'), ' name ' || (f.own_row ->> 'name'))
    end
    where
        f.source_table in {{ balances }} and h.date <= f.to_date
        and starts_with(h.account, coalesce(f.own_row ->> 'account', ''))
    group by f.id, f.field, f.change
    having f.change = case f.field
        when 'opening' then sum(h.amount) filter (where h.date < f.from_date)
        when 'debit' then sum(h.debit) filter (where h.date >= f.from_date)
        when 'credit' then sum(h.credit) filter (where h.date >= f.from_date)
        when 'closing' then sum(h.amount)
    end
),

-- What a report may show of the vouchers: their change on an account or a kind of account, or either
-- version of it. With no voucher's number, it is the change of all of them.
sums as materialized (
    select entry, min(role) as role, abs(sum(amount)) as amount
    from (select *, type in ('asset', 'expense') and role <> 'vat_input' as is_bought from lines) as kinds
    group by grouping sets (
        (entry, account), (entry, role), (entry, role, party), (entry, is_bought), (entry, type), (entry, role, side),
        (role), (drift_id, role)
    )
),

-- The rows of one voucher, or of a summary, count together, so a second change of the same size shows.
totals as (
    select
        *,
        sum(abs(change)) over (partition by source_table, report, from_date, to_date, document, field) as total
    from fields
    where source_table not in {{ balances }} and change <> 0 and not is_measure
),

by_amount as materialized (
    select t.id, t.drift_id
    from totals as t
    inner join sums on t.total = sums.amount
    where
        (t.roles is null or sums.role = any(t.roles))
        and (t.document is null or t.source_table in ('schedule_lines', 'open_invoices') or t.document = sums.entry)
),

vouchers as (
    select
        drift_id, unnest(array_agg(distinct entry)) as entry,
        array_agg(distinct date::text) filter (where side = 1) as dates,
        array_agg(memo) filter (where side = 1) as memos,
        array_agg(account) filter (where side = 1) as accounts,
        array_agg(distinct entry) as numbers,
        array_agg(distinct party) filter (where side = 1) <> array_agg(distinct party) filter (where side = -1)
            as changes_party
    from lines
    group by drift_id
),

-- Any other field must now say what the voucher says.
by_voucher as (
    select f.id
    from fields as f
    inner join vouchers as v on f.document = v.entry
    where case
        when f.field in ('posted_on', 'invoice_date') then f.new_row ->> f.field = any(v.dates)
        when f.field = 'description' then f.new_row ->> f.field = any(v.memos)
        when f.field in ('account', 'contra') then f.new_row ->> f.field = any(v.accounts)
        when f.field = 'document' then f.old_row ->> f.field = any(v.numbers)
        when f.field in ('party', 'name', 'tax_code') then v.changes_party
    end
),

explained as materialized (
    select id from by_balance
    union
    select id from by_amount
    union
    select id from by_voucher
),

-- The program runs its closing entries again, which then undo just what the other changes leave.
results as (
    select
        *,
        role in ('result_clearing', 'retained_earnings') or type in ('income', 'expense') as is_of_result,
        sum(amount) over (partition by period, account) = 0 or role = 'retained_earnings' as is_undone,
        sum(amount) over (partition by drift_id, account) = 0 as is_unmoved
    from lines
),

closings as materialized (
    select drift_id, period, bool_and(is_undone or is_unmoved) and not bool_and(is_unmoved) as follows
    from results
    group by drift_id, period
    having bool_and(is_of_result) and bool_or(role = 'result_clearing')
)

select drift_id from fields
group by drift_id
having
    bool_or(id in (select explained.id from explained))
    and bool_and(is_measure or change is not distinct from 0 or id in (select explained.id from explained))
    and (not bool_or(is_measure) or bool_or(change <> 0 and not is_measure))
union all
select drift_id from closings
where follows and period in (
    select results.period from results
    where
        results.type in ('income', 'expense') and not results.is_unmoved
        and results.drift_id not in (select others.drift_id from closings as others)
)

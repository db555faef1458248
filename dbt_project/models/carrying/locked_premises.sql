{{ config(materialized='view') }}

with documents as (
    select document from {{ current_rows('dividends') }} as dividends
    union all
    select document from {{ current_rows('customs') }} as customs
),

openings as (select * from {{ ref('stg_openings') }}),

recosted as (
    select document from {{ ref('stg_stock_moves') }}
    where document in (select bare.document from {{ ref('stg_stock_moves') }} as bare where bare.quantity = 0)
    group by document
    having bool_or({{ is_locked('date') }}) and not bool_and({{ is_locked('date') }})
),

-- A contract may be ended, or another begun, on any open day.
contracts as (
    select
        employee, kind, starts_on, base_wage, allowance, dependants, region,
        case when {{ is_locked('ends_on + 1') }} then ends_on end as ends_on
    from {{ current_rows('contracts') }} as contracts
    where {{ is_locked('starts_on') }}
),

staff as (
    select employee, direct from {{ current_rows('employees') }} as employees
    where employee in (
        select paid.employee from {{ ref('int_pay_months') }} as paid where {{ is_locked('paid.date') }}
    )
),

paid_in_month as (
    select * from {{ ref('int_pay_paid_in_month') }} where {{ is_locked('month') }}
),

-- The writer refuses these, but the checks do not rely on the writer.
written_since (day) as (
    select entry_date from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and {{ entries_since_lock() }}
    union all
    select entry_date from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and entry_no = any(array(
        select reversals.reverses from {{ source('ledger', 'journal_entries') }} as reversals
        where
            {{ in_scope('reversals.org') }} and reversals.source_type = 'import'
            and reversals.entry_no > {{ at_lock('entry_no') }} and reversals.reverses is not null
    ))
    {% for table in [
        'stock_moves', 'production_costs', 'payslips', 'timesheets', 'bank_lines', 'invoices', 'notes'
    ] %}
        union all
        select date from {{ changed_since_lock(table) }} as since
    {% endfor %}
)

select 'written on locked days ' || count(*) as premise from written_since where {{ is_locked('day') }}
union all
select 'recosted across the lock ' || count(*) as premise from recosted
union all
select concat('occasional ', array_agg(distinct document)) as premise from {{ ref('stg_lines') }}
where {{ is_locked('date') }} and document = any(array(select documents.document from documents))
union all
select 'balances of nil ' || count({{ stated_balance('lines') }}) as premise
from {{ current_rows('bank_lines') }} as lines
where lines.balance = 0 and {{ is_locked('lines.date') }}
union all
select 'statutory ' || is_statutory as premise from {{ ref('int_statement_forms') }}
union all
select 'portal ' || exists (select 1 from {{ ref('stg_portal_lists') }}) as premise
union all
select concat('members ', array_agg(distinct party)) as premise from {{ ref('stg_group_members') }}
union all
{% for rows in ['openings', 'contracts', 'staff', 'paid_in_month'] %}
    select '{{ rows }} ' || md5(concat(array_agg(r::text order by r::text))) as premise from {{ rows }} as r
    union all
{% endfor %}
select concat('not in the chart ', array_agg(distinct account)) as premise from {{ ref('stg_daily_totals') }}
where {{ is_locked('date') }} and account not in (select known.code from {{ ref('stg_accounts') }} as known)

{% macro journal_norms() -%}
    norms as materialized (select * from {{ ref('int_journal_norms') }})
{%- endmacro %}

{#- Whether a family's checks have these inputs, and so report what a rule would only repeat. -#}
{% macro is_checked(family, inputs) -%}
    (
        select string_to_array('{{ inputs }}', ' ') <@ inputs and not 'skip:{{ family }}' = any(inputs)
        from {{ ref('int_inputs') }}
    )
{%- endmacro %}

{#- The same for an invoice of int_journal_invoices. `is_listed` says whether a VAT list, which
    holds only the period's invoices, gives a check what it needs. -#}
{% macro has_invoice_record(invoice, day, is_listed) -%}
    case {{ invoice }}.side
        when 'purchase' then {{ is_checked('vat', 'bills') }}
            or ({{ invoice }}.vat <> 0 and {{ is_checked('vat', 'report:purchase_vat_list') }}
                and {{ in_period(day) }} and {{ is_listed }})
        else {{ is_checked('vat', 'invoices') }}
            or ({{ is_checked('vat', 'report:sales_vat_list') }} and {{ in_period(day) }} and {{ is_listed }})
    end
{%- endmacro %}

{#- Keeps the vouchers that no other mirrors. Of several alike, the last is the one reversed. -#}
{% macro unreversed(vouchers, within) -%}
    select * from (
        select
            *,
            row_number() over (partition by signature, {{ within }} order by date, entry_no) as nth_alike,
            sum(sign(signature)) over (partition by abs(signature), {{ within }})
            * sign(signature) as times_standing
        from {{ vouchers }}
    ) as counted
    where nth_alike <= times_standing
{%- endmacro %}

{#- Interest shares its accounts with exchange losses and other accruals. -#}
{% macro speaks_of_interest(memo) -%}
    {{ memo }} ~* 'l[ãa]i (ti[ềe]n )?(vay|g[ửu]i)|interest'
{%- endmacro %}

{#- A report that prints no monthly charge would follow a month that was missed or run twice. -#}
{% macro has_monthly_charges(report) -%}
    ({{ is_checked('costing', 'report:' ~ report) }} and (
        select count(listed.monthly + listed.charge) > 0 from {{ ref('stg_schedule_lines') }} as listed
        where listed.report = '{{ report }}' and listed.from_date = {{ period_start() }}
    ))
{%- endmacro %}

{#- Whether a check ties this kind of monthly entry to its register or its payroll. -#}
{% macro has_schedule(kind) -%}
    case {{ kind }}
        when 'depreciation' then {{ is_checked('costing', 'fixed_assets') }}
            or {{ has_monthly_charges('depreciation') }}
        when 'allocation' then {{ is_checked('costing', 'prepaids') }} or {{ has_monthly_charges('prepaid') }}
        when 'interest' then {{ is_checked('loans', 'facilities loan_movements') }}
        else {{ is_checked('payroll', 'payslips') }} or {{ is_checked('payroll', 'report:payroll') }}
    end
{%- endmacro %}

{% macro first_day_of_quarter(day) -%}
    (date_trunc('month', {{ day }}::timestamp)
    - (extract(month from {{ day }})::integer + 12 - {{ first_fiscal_month() }}) % 3 * interval '1 month')::date
{%- endmacro %}

{% macro ends_a_quarter(month) -%}
    ((extract(month from {{ month }})::integer + 13 - {{ first_fiscal_month() }}) % 3 = 0)
{%- endmacro %}

{#- The period and the year before it, which is as far as the rules on invoices look back. -#}
{% macro within_a_year(day) -%}
    {{ day }} >= (select coalesce({{ period() }} - interval '1 year', '-infinity')::date)
{%- endmacro %}

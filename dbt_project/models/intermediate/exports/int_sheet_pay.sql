with sheet as materialized (
    select
        *,
        gross - coalesce(employee_insurance, 0) - coalesce(pit, 0) - coalesce(advance, 0)
        - coalesce(other_deductions, 0) as due,
        -- Some sheets round to a thousand.
        1000 * {{ one_unit() }} as rounding
    from {{ ref('stg_payroll_lines') }}
),

-- Two scales are in force in the months between a law and its guidance, and either will do.
bands as materialized (
    select
        precedence, lower(in_force) as scale, substring(rule from '[0-9]+$')::numeric as floor,
        value - coalesce(lag(value) over (
            partition by precedence, lower(in_force) order by substring(rule from '[0-9]+$')::numeric
        ), 0) as step
    from {{ ref('stg_rules') }}
    where rule like 'pit_rate_above%' and in_force @> {{ period_end() }}
),

taxes as (
    select distinct on (record_no) record_no, tax, pit
    from (
        select
            sheet.record_no, sheet.pit,
            {{ in_base('sum(greatest(sheet.taxable - bands.floor, 0) * bands.step / 100)') }} as tax
        from sheet
        cross join bands
        where sheet.taxable is not null and sheet.pit is not null
        group by sheet.record_no, sheet.pit, bands.precedence, bands.scale
    ) as scales
    order by record_no, abs(tax - pit)
)

select
    employee as ref, who, net as recorded, due as expected, 'sheet_net_differs' as cause,
    case
        when abs(net - due) < case when net % rounding = 0 then rounding else 3 * {{ one_unit() }} end then 0
        else net - due
    end as difference
from sheet
union all
select
    sheet.employee as ref, sheet.who, taxes.pit as recorded, taxes.tax as expected, 'sheet_tax_differs' as cause,
    taxes.pit - taxes.tax as difference
from taxes
inner join sheet on taxes.record_no = sheet.record_no
-- Casual staff pay a flat rate, and non-residents twice that.
where abs(taxes.pit - taxes.tax) >= sheet.rounding and not exists (
    select 1 from unnest(array[sheet.taxable, sheet.gross, sheet.gross - sheet.meal]) as income
    cross join unnest(array[1, 2]) as times
    where
        taxes.pit > 0
        and abs(taxes.pit - income * times * {{ rule_at_period_end('pit_casual_rate') }} / 100) < sheet.rounding
)

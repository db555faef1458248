with rates as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rate'
),

computed as (
    select
        *,
        {{ in_base('net * coalesce(vat_rate, 0) / 100') }} as computed_vat,
        -- The seller may have rounded each line, where the list prints one.
        (row_count + 9) * {{ rule_at_period_end('vat_rounding_minor_units') }} * {{ one_unit() }} as tolerance,
        -- A return keeps its original's rate.
        array(
            select r.value from rates as r
            where r.in_force @> coalesce(invoice_date, day) or (net < 0 and r.in_force @> day - 366)
        ) as in_force
    from {{ ref('int_listed_invoices') }}
    where net is not null and (net <> 0 or vat_rate is null)
),

judged as (
    select
        *,
        case
            when other_rate and vat_rate is null then case
                when net <> 0 and abs(vat) > abs(net) * (select max(r) from unnest(in_force) as r) / 100 + tolerance
                    then 'listed_vat_too_high'
            end
            when abs(vat - computed_vat) > tolerance then 'listed_vat_differs'
            when not other_rate and vat_rate <> all(in_force) and cardinality(in_force) > 0
                then 'listed_rate_not_in_force'
        end as cause
    from computed
)

select
    array[case report when 'sales_vat_list' then 'VAT-INTEGRITY-OUT' else 'VAT-INTEGRITY-IN' end] as feeds,
    coalesce(document, invoice) as ref, document as entry, report, invoice, party, net,
    coalesce(vat_rate, 0) as vat_rate, vat as recorded, computed_vat as expected, cause,
    case
        when cause = 'listed_vat_differs' then vat - computed_vat
        when cause is not null then coalesce(nullif(vat, 0), net)
        else 0
    end as difference
from judged

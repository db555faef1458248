{#- One slip can spoil both sums of a row, so the larger gap counts, not the two together. -#}
{% macro vat_integrity(table) -%}
    with rates as materialized (select * from {{ ref('stg_rules') }} where rule = 'vat_rate'),
    tolerances as materialized (
        select * from {{ ref('stg_rules') }} where rule = 'vat_rounding_minor_units'
    ),
    computed as materialized (
        select document as ref, party, date, currency, rate, net, vat_rate, vat, total,
            round(net * coalesce(vat_rate, 0) / 100, places) as computed_vat,
            round(total - net - vat, places) as footing,
            {{ rule_on('tolerances', 't.date') }} * 0.1 ^ places as tolerance,
            -- Null when no rate at all is on record for the day. A return keeps its original's rate.
            vat_rate is null or (
                select bool_or(r.value = t.vat_rate) from rates as r
                where r.in_force @> t.date
                    or (t.net < 0 and r.value = t.vat_rate and r.in_force @> t.date - 366)
            ) as is_in_force
        from (
            select *, {{ minor_units_of('trade.currency') }} as places
            from {{ ref('stg_trade_rows') }} as trade where source = '{{ table }}' and is_live
        ) as t
    ),
    judged as (
        select *, case
            when abs(vat - computed_vat) > tolerance and abs(vat - computed_vat) >= abs(footing)
                then 'vat_differs'
            when footing <> 0 then 'total_differs'
            when not is_in_force then 'rate_not_in_force'
        end as cause
        from computed
    )
    select ref, party, date, currency, rate, net, coalesce(vat_rate, 0) as vat_rate, cause,
        case cause when 'total_differs' then total else vat end as recorded,
        case cause when 'total_differs' then net + vat when 'rate_not_in_force' then 0 else computed_vat end as expected,
        case cause
            when 'vat_differs' then vat - computed_vat
            when 'total_differs' then footing
            when 'rate_not_in_force' then coalesce(nullif(vat, 0), net)
            else 0
        end as difference,
        case when cause is null and is_in_force is null then 'no_rate' end as doubt
    from judged
{%- endmacro %}

{#- Explainable: the period's VAT on documents, by rate. The remainder is what else the account took. -#}
{% macro vat_by_rate(role, adjustments=none) -%}
    with items as materialized (
        select
            case
                when source in ('customs', 'contractor_tax') then source
                else coalesce(trim_scale(vat_rate) || '%', 'not subject')
            end as ref,
            sum(amount) as amount, count(distinct document) as documents, 'at_rate' as cause
        from {{ ref('int_vat_records') }} where role = '{{ role }}' and {{ in_period('date') }}
        group by 1
        {%- if adjustments %} union all {{ adjustments }}{% endif %}
    )
    select *, 0 as unexplained from items
    union all
    select 'ledger', 0, null, 'ledger_differs', unexplained from (
        select {{ in_base('coalesce(sum(amount), 0) - (select coalesce(sum(amount), 0) from items)') }} as unexplained
        from {{ ref('int_vat_lines') }}
        where role = '{{ role }}' and not is_opening and {{ in_period('date') }}
    ) as remainder
    where unexplained <> 0 and {{ is_kept('role:' ~ role) }}
{%- endmacro %}

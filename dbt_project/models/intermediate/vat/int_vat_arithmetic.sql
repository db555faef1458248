with rates as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rate'
),

tolerances as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rounding_minor_units'
),

trade as (
    select *, {{ minor_units_of('listed.currency') }} as places
    from {{ ref('int_recent_trade') }} as listed
    where source in ('bills', 'invoices') and is_live and not is_settled
),

-- It compares all of the book's documents, so it is asked last.
replaced as (
    select source, record_no, rates.value from {{ ref('int_replacements') }}
    inner join rates on rates.in_force @> original_date
),

computed as materialized (
    select
        source, record_no, document, party, date, currency, rate, net, vat_rate, vat, total,
        -- An "other" rate (KHAC) with no figure can only be held between nil and the highest rate.
        case
            when other_rate and vat_rate is null
                then sign(net) * least(
                    greatest(sign(net) * vat, 0),
                    round(abs(net) * (select max(r.value) from rates as r where r.in_force @> t.date) / 100, places)
                )
            else round(net * coalesce(vat_rate, 0) / 100, places)
        end as computed_vat,
        other_rate and vat_rate is null as is_unstated,
        round(total - net - vat, places) as footing,
        {{ vat_tolerance('t') }} as tolerance,
        -- Null when no rate at all is on record for the day. A return or a replacement keeps its
        -- original's rate.
        vat_rate is null or other_rate or (
            select bool_or(r.value = t.vat_rate) from rates as r
            where r.in_force @> t.date or (r.value = t.vat_rate and (
                r.in_force @> least(t.date, t.original_date) or (t.net < 0 and r.in_force @> t.date - 366)
            ))
        ) or (source, record_no, vat_rate) in (select replaced.source, replaced.record_no, replaced.value from replaced)
            as is_in_force
    from trade as t
),

judged as (
    select
        *,
        case
            when abs(vat - computed_vat) > tolerance and abs(vat - computed_vat) >= abs(footing)
                then case when is_unstated then 'vat_too_high' else 'vat_differs' end
            when footing <> 0 then 'total_differs'
            when not is_in_force then 'rate_not_in_force'
        end as cause
    from computed
)

select
    source, record_no, document, party, date, currency, rate, net, coalesce(vat_rate, 0) as vat_rate, cause,
    case cause when 'total_differs' then total else vat end as recorded,
    case cause when 'total_differs' then net + vat when 'rate_not_in_force' then 0 else computed_vat end as expected,
    case cause
        when 'vat_differs' then vat - computed_vat
        when 'vat_too_high' then vat - computed_vat
        when 'total_differs' then footing
        when 'rate_not_in_force' then coalesce(nullif(vat, 0), net)
        else 0
    end as difference,
    case when cause is null and is_in_force is null then 'no_rate' end as doubt
from judged

with tolerances as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rounding_minor_units'
),

note_rows as materialized (
    select *, {{ minor_units_of('t.currency') }} as places from {{ ref('stg_trade_rows') }} as t
    where source = 'notes' and is_live
),

-- Of an original with several rates, the nearest. Exempt is not the same as 0%.
paired as (
    select distinct on (n.record_no)
        n.*,
        o.vat_rate as original_rate,
        o.document is not null as has_original,
        round(n.net * coalesce(n.vat_rate, 0) / 100, n.places) as computed_vat,
        round(n.net * coalesce(o.vat_rate, 0) / 100, n.places) as original_vat,
        round(n.total - n.net - n.vat, n.places) as footing
    from note_rows as n
    left join {{ ref('stg_trade_rows') }} as o
        on n.side = o.side and n.original = o.document and o.source <> 'notes' and o.date <= {{ period_end() }}
    order by
        n.record_no asc, n.party = o.party desc nulls last,
        abs(coalesce(n.vat_rate, -0.5) - coalesce(o.vat_rate, -0.5)) asc
),

judged as (
    select
        *,
        case
            -- A note with no net amount corrects the VAT alone, so its rate may well be another.
            when net = 0 then case when footing <> 0 then 'total_differs' end
            when has_original and (vat_rate is distinct from original_rate) then 'rate_differs'
            when
                abs(vat - computed_vat) > {{ rule_on('tolerances', 'paired.date') }} * 0.1 ^ places
                and abs(vat - computed_vat) >= abs(footing) then 'vat_differs'
            when footing <> 0 then 'total_differs'
        end as cause,
        -- Figures are shown as the note prints them.
        case when total < 0 then -1 else 1 end as sign
    from paired
)

select
    document as ref, party, date, original, currency, rate, cause,
    sign * net as net,
    coalesce(trim_scale(vat_rate) || '%', 'no VAT') as note_rate,
    coalesce(trim_scale(original_rate) || '%', 'no VAT') as original_rate,
    sign * case cause when 'total_differs' then total else vat end as recorded,
    sign * case cause
        when 'total_differs' then net + vat when 'rate_differs' then original_vat else computed_vat
    end as expected,
    sign * case cause
        when 'rate_differs' then coalesce(nullif(vat - original_vat, 0), nullif(computed_vat - original_vat, 0), net)
        when 'vat_differs' then vat - computed_vat
        when 'total_differs' then footing
        else 0
    end as difference,
    case
        when not has_original and date >= (select start.carried_before from {{ ref('int_book_start') }} as start)
            then 'no_original'
    end as doubt
from judged

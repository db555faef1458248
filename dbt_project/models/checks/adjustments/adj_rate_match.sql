with tolerances as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rounding_minor_units'
),

note_rows as materialized (
    select *, {{ minor_units_of('t.currency') }} as places from {{ ref('int_recent_trade') }} as t
    where source = 'notes' and is_live
),

rates as materialized (
    select * from {{ ref('stg_rules') }} where rule = 'vat_rate'
),

-- Goods that come back, and discounts, keep their original's rate whenever they are agreed.
not_corrections as materialized (
    select document from {{ ref('int_note_lines') }} where effect = 'return' and is_credit
    union
    select document from {{ ref('stg_stock_moves') }} where kind in ('customer_return', 'supplier_return')
    union
    select document from {{ current_rows('notes') }} as notes
    where kind = 'credit' and reason ~ 'return|discount|rebate|tr[aả]_l[aạ]i|chi[eế]t_kh[aấ]u'
),

-- Of an original with several rates, the nearest. Exempt is not the same as 0%.
paired as (
    select distinct on (n.record_no)
        n.*,
        o.vat_rate as original_rate,
        o.document is not null as has_original,
        n.other_rate and o.other_rate and (n.vat_rate = o.vat_rate) is not false as shares_other_rate,
        -- Once the original's rate has lapsed, a correction of quantity or price takes the next one up.
        case when n.vat_rate > o.vat_rate and n.document not in (select c.document from not_corrections as c) then (
            select min(r.value) from rates as r where r.in_force @> n.date and r.value >= o.vat_rate
        ) end = n.vat_rate and not o.other_rate as takes_new_rate,
        -- With no figure for its "other" rate, a note bears VAT as its original does.
        round(n.net * case
            when n.other_rate and n.vat_rate is null then coalesce(o.vat / nullif(o.net, 0), n.vat / nullif(n.net, 0))
            else coalesce(n.vat_rate, 0) / 100
        end, n.places) as computed_vat,
        round(n.net * coalesce(o.vat_rate, 0) / 100, n.places) as original_vat,
        round(n.total - n.net - n.vat, n.places) as footing
    from note_rows as n
    left join {{ ref('int_recent_trade') }} as o
        on n.side = o.side and n.original = o.document and o.source <> 'notes' and o.date <= {{ period_end() }}
    order by
        n.record_no asc, n.party = o.party desc nulls last, n.other_rate = o.other_rate desc,
        abs(coalesce(n.vat_rate, -0.5) - coalesce(o.vat_rate, -0.5)) asc
),

judged as (
    select
        *,
        case
            -- A note with no net amount corrects the VAT alone, so its rate may well be another.
            when net = 0 then case when footing <> 0 then 'total_differs' end
            when
                has_original and (vat_rate is distinct from original_rate)
                and (shares_other_rate or takes_new_rate) is not true then 'rate_differs'
            when
                abs(vat - computed_vat) > {{ vat_tolerance('paired') }}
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
    coalesce(trim_scale(vat_rate) || '%', case when other_rate then 'KHAC' else 'no VAT' end) as note_rate,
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

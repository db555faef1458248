{% set lists_rates = '(select count(listed.vat_rate) > 0 from ' ~ ref('int_listed_invoices') ~ ' as listed)' %}

with {{ journal_norms() }},

rates as materialized (
    select value as rate, range_agg(in_force) as in_force from {{ ref('stg_rules') }}
    where rule = 'vat_rate' and value > 0
    group by value
),

bounds as materialized (
    select min(rate) as lowest, max(rate) as top, (array_agg(rate order by rate desc))[2] as reduced from rates
),

invoices as materialized (
    select
        i.*, row_number() over () as id,
        (select sum(part) from unnest(i.base_parts) as part) as base
    from {{ ref('int_journal_invoices') }} as i
    where
        i.vat <> 0 and i.base_parts is not null and not i.has_other_base and {{ under_review('i.date') }}
        and exists (select 1 from rates) and not ({{ has_invoice_record('i', 'i.date', lists_rates) }})
),

rated as materialized (
    select
        i.*,
        (
            select rates.rate from rates
            where least(abs(i.base * rates.rate / 100 - i.vat), abs(i.net * rates.rate / 100 - i.vat))
                <= {{ norm('rounding') }}
            order by rates.in_force @> i.invoice_date desc limit 1
        ) as rate
    from invoices as i
),

-- A voucher that mixes rates is judged line by line, if it has one line of VAT for each of its base.
parts as (
    select
        r.id, r.side, pair.vat, pair.base,
        cardinality(r.vat_parts) = cardinality(r.base_parts) as is_one_line
    from rated as r
    cross join unnest(
        case when cardinality(r.vat_parts) = cardinality(r.base_parts) then r.vat_parts else array[r.vat] end,
        case when cardinality(r.vat_parts) = cardinality(r.base_parts) then r.base_parts else array[r.base] end
    ) as pair (vat, base)
    where r.rate is null and not r.is_on_portal and not exists (
        select from unnest(r.base_parts) as other cross join rates
        where abs(other * rates.rate / 100 - pair.vat) <= {{ norm('rounding') }}
    )
),

-- Below the top rate, a purchase may be partly exempt or partly deductible, and either may mix rates.
odd as (
    select distinct on (p.id) p.id, p.vat, p.base, slip.expected
    from parts as p
    inner join rated as r on p.id = r.id
    left join lateral (
        select {{ in_base('p.base * rates.rate / 100') }} as expected from rates
        where rates.in_force @> r.invoice_date and (
            {{ is_slip('p.vat', in_base('p.base * rates.rate / 100')) }}
            or {{ is_slip('p.base', in_base('p.vat * 100 / rates.rate')) }}
        )
        order by rates.rate limit 1
    ) as slip on true
    where
        -- Between the two top rates, the VAT of several lines may look like a slip by chance.
        (slip.expected is not null and (
            p.is_one_line or p.vat / p.base * 100 not between (select reduced from bounds) and (select top from bounds)
        ))
        or (r.vat / r.base * 100 > (select top from bounds)
            -- An invoice for goods that were received earlier has all of the VAT and little of the base.
            and (p.side = 'sale' or r.vat / r.base * 50 <= (select top from bounds)))
        or (cardinality(r.base_parts) = 1 and p.is_one_line
            and p.vat / p.base * 100 < (select reduced from bounds) and (
            p.side = 'sale' or (
                abs(p.vat - p.base * round(p.vat / p.base, 2)) < 1
                and p.vat / p.base * 100 > (select lowest from bounds)
            )
        ))
    order by p.id, slip.expected
),

judged as (
    select
        r.entry, r.date, r.side, coalesce(odd.vat, r.vat) as vat, coalesce(odd.base, r.base) as base, odd.expected,
        case
            when odd.expected is not null then 'slip'
            when odd.id is not null then 'no_rate'
            -- A return keeps its invoice's rate, and a purchase may be booked months after its date.
            when r.vat > 0 and not rates.in_force && daterange(
                case
                    when r.side = 'purchase' and r.invoice_date = r.date then r.date - 62
                    else least(r.invoice_date, r.date)
                end, r.date, '[]'
            ) then 'rate_not_in_force'
        end as cause
    from rated as r
    left join odd on r.id = odd.id
    left join rates on r.rate = rates.rate
)

select
    entry as ref, entry, date, abs(vat) as recorded, abs(base) as base, abs(expected) as expected, cause,
    round(vat / base * 100, 2) as percent,
    abs(vat - coalesce(expected, 0)) as amount,
    case
        when side = 'sale' and vat / base * 100 > (select top from bounds) then 'error' else 'warning'
    end as severity,
    (cause is not null)::integer as difference
from judged

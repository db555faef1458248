{% set identity = ['side', 'issuer', 'form', 'serial', 'coalesce(number::text, printed_number)'] %}

with limits as materialized (
    select
        {{ company('base_currency') }} as base_currency,
        {{ rule_at_period_end('vat_rounding_minor_units') }} * 0.1 ^ {{ company('minor_units') }} as rounding,
        {{ rule_at_period_end('portal_rate_tolerance_percent') }} / 100 as rate_tolerance,
        {{ rule_at_period_end('portal_match_days') }}::integer as match_days,
        {{ rule_at_period_end('portal_claim_days') }}::integer as claim_days
),

listed as materialized (
    select
        record_no, side, date, total, vat, status, number as printed_number,
        coalesce(form, substring(serial from '^[0-9]')) as form,
        coalesce({{ invoice_serial('serial') }}, upper(serial)) as serial,
        {{ invoice_number('number') }} as number,
        case side when 'purchase' then seller_tax_code else buyer_tax_code end as tax_code,
        case side when 'purchase' then seller_tax_code end as issuer,
        case side when 'purchase' then seller_name else buyer_name end as name,
        coalesce(currency, base_currency) as currency,
        coalesce(currency <> base_currency, false) as is_foreign,
        case when currency <> base_currency then nullif(rate, 1) else 1 end as rate,
        coalesce(status in ('replaced', 'cancelled', 'refused'), false) as is_void,
        rounding, rate_tolerance, match_days, claim_days
    from {{ current_rows('portal_invoices') }} as invoices
    inner join limits on true
    where not exists (
        select 1 from {{ ref('int_portal_left_out') }} as settled where settled.invoice_id = invoices.record_no
    )
),

name_keys as materialized (
    select name, {{ company_name_key('name') }} as name_key from (select distinct name from listed) as distinct_names
)

select distinct on ({{ identity | join(', ') }})
    record_no as invoice_id, side, serial, number, printed_number, date, status, is_void, name_key,
    concat_ws(' ', concat(form, serial), printed_number) as invoice,
    coalesce(name || ' (' || tax_code || ')', name, tax_code, 'an unnamed buyer') as counterparty,
    coalesce({{ company_tax_code('tax_code') }}, name_key) as who,
    currency, is_foreign, total as own_total,
    {{ in_base('total * rate') }} as total,
    {{ in_base('coalesce(vat, 0) * rate') }} as vat,
    -- The book may use another bank's rate of the day.
    rounding + case when is_foreign then abs(total * rate) * rate_tolerance else 0 end as tolerance,
    daterange(date - match_days, date + match_days, '[]') as near,
    daterange(date - match_days, date + claim_days, '[]') as claimable,
    count(*) over (partition by {{ identity | join(', ') }}) = 1 as is_listed_once
from listed
left join name_keys using (name)
-- Form 6 is a note for moving goods, which sells nothing.
where form is distinct from '6'
order by {{ identity | join(' asc, ') }} asc, is_void desc, record_no desc

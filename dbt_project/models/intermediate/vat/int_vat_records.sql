with trade as (
    select
        side, source, document, original, party, moved_on, vat_rate, is_settled,
        direction * rate * case side when 'payable' then deductible_vat else vat end as amount,
        case
            when currency = {{ company('base_currency') }} or vat = 0 then 0
            else 0.1 ^ {{ company('minor_units') }}
        end as rounding,
        vat
    from {{ moves(ref('int_recent_trade')) }} as trade_rows
)

select
    case side when 'payable' then 'vat_input' else 'vat_output' end as role,
    source, document, original, party, moved_on as date, vat_rate, is_settled, rounding,
    -- No VAT is no VAT, even at an unknown exchange rate.
    case when vat = 0 then 0 else amount end as amount
from trade
{% for table in ['customs', 'contractor_tax'] %}
    union all
    select
        'vat_input' as role, '{{ table }}' as source, document, null as original, party, date,
        null as vat_rate, false as is_settled, 0 as rounding, coalesce(vat, 0) as amount
    from {{ current_rows(table) }} as {{ table }}
    where date <= {{ period_end() }}
{% endfor %}

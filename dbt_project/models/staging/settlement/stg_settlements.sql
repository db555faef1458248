{{ config(materialized='view') }}

select
    s.source, s.record_no, s.document, s.party, s.date, s.rail, s.amount, s.kind, s.reference,
    coalesce(s.currency, {{ company('base_currency') }}) as currency,
    case when s.currency <> {{ company('base_currency') }} then s.rate else 1 end as rate,
    coalesce(named.cancelled_on, unnamed.cancelled_on) as cancelled_on,
    s.date <= {{ period_end() }}
    and coalesce(named.cancelled_on, unnamed.cancelled_on) is null as is_live
from (
    {% for table in ['payments', 'receipts'] %}
        select
            '{{ table }}' as source,
            record_no, document, party, date, rail, amount, currency, rate, kind, reference
        from {{ current_rows(table) }} as {{ table }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
) as s
{{ cancelled_on('s') }}

select
    document, date, party, item, quantity, price, amount, unit,
    coalesce(currency, {{ company('base_currency') }}) as currency
from {{ current_rows('purchase_orders') }} as purchase_orders
where date <= {{ period_end() }} and {{ is_unsettled('document') }}

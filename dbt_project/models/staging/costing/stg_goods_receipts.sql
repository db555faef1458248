select
    document, item, purchase_order,
    min(date) as date,
    min(party) as party,
    min(unit) as unit,
    sum(quantity) as quantity,
    sum(value) as value,
    min(date) < {{ first_day_of_book() }} as is_carried
from {{ current_rows('goods_receipts') }} as goods_receipts
where date <= {{ period_end() }} and {{ is_unsettled('document') }}
group by document, item, purchase_order

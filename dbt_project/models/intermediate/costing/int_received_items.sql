select distinct item from {{ current_rows('goods_receipts') }} as goods_receipts
where date <= {{ period_end() }}

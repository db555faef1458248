select item, unit, account from {{ current_rows('items') }} as items

select * from {{ ref('stg_stock_moves') }}
where {{ is_unsettled('document') }}

select * from {{ ref('stg_settlements') }}
where {{ is_unsettled('document') }}

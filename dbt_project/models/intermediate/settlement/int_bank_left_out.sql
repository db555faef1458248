{{ config(materialized='view') }}

-- Lines that a person has paired are known by their amount, and their place among equal ones.
select * from {{ ref('int_bank_cleared') }}
where amount not in (select saved.amount from {{ current_rows('bank_matches') }} as saved)

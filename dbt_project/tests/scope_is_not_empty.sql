-- With the wrong company or year in scope there is nothing to fault, and dbt would exit clean.
select 'the book has no entry on or before the period end' as problem
from {{ ref('int_inputs') }}
where not 'entries' = any(inputs)

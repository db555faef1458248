with own as (
    select cost_type, cost_class from {{ current_rows('cost_types') }} as cost_types
)

select cost_type, cost_class from own
union all
select name as cost_type, name as cost_class
from unnest(array[
    'opening', 'labour', 'outside_processing', 'overhead', 'unabsorbed', 'sample', 'landed', 'expense'
]) as name
where name not in (select own.cost_type from own)

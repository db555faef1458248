with drifted as (
    select
        *,
        -- A whole statement that comes late is one piece of work, not one for each of its lines.
        change = 'added' and count(*) over (partition by source_table, period, change) > 10 as is_bulk
    from {{ open_drift() }} as drift
    where source_table <> 'journal' and drift_id not in (select drift_id from {{ ref('int_drift_explained') }})
)

select
    reference as ref, source_table, period, before, after, amount, source_file, source_row,
    1 as difference,
    change as cause
from drifted
where not is_bulk
union all
select
    source_table || ' ' || period as ref,
    source_table,
    period,
    null as before,
    null as after,
    sum(amount) as amount,
    string_agg(distinct source_file, ', ') as source_file,
    null as source_row,
    count(*) as difference,
    'many_added' as cause
from drifted
where is_bulk
group by source_table, period

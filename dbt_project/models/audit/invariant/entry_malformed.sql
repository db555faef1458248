with judged as (
    select
        reference,
        case
            when lines < 2 then 'too_few_lines'
            when lines <> line_count then 'line_count_differs'
            when status <> 'posted' then 'not_posted'
            when count(*) over (partition by source_id, source_type, entry_set) > 1 then 'posted_twice'
        end as cause
    from {{ ref('int_stored_entries') }}
)

select reference as ref, reference as entry, cause, (cause is not null)::integer as difference from judged

with passed as (
    select source_id, source_type, entry_set from {{ source('ledger', 'journal_entries') }}
    where
        {{ in_scope() }} and entry_no <= (select {{ passed_to('invariant', 'entry_no') }})
        and source_id in (select e.source_id from {{ ref('int_stored_entries') }} as e)
),

judged as (
    select
        reference,
        case
            when lines < 2 then 'too_few_lines'
            when lines <> line_count then 'line_count_differs'
            when status <> 'posted' then 'not_posted'
            when count(*) over (partition by source_id, source_type, entry_set) > 1 then 'posted_twice'
            when (source_id, source_type, entry_set) in (select * from passed) then 'posted_twice'
        end as cause
    from {{ ref('int_stored_entries') }}
)

select reference as ref, reference as entry, cause, (cause is not null)::integer as difference from judged

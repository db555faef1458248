with counted as (
    select entry_no, count(*) as lines from {{ source('ledger', 'journal_lines') }}
    where {{ in_scope() }}
    group by entry_no
),

judged as (
    select
        entries.reference,
        case
            when coalesce(counted.lines, 0) < 2 then 'too_few_lines'
            when counted.lines <> entries.line_count then 'line_count_differs'
            when entries.status <> 'posted' then 'not_posted'
            when count(*) over (partition by entries.source_id, entries.source_type, entries.entry_set) > 1
                then 'posted_twice'
        end as cause
    from {{ source('ledger', 'journal_entries') }} as entries
    left join counted on entries.entry_no = counted.entry_no
    where {{ in_scope('entries.org') }}
)

select reference as ref, reference as entry, cause, (cause is not null)::integer as difference from judged

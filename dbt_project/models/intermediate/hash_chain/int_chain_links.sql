{{ config(materialized='view') }}

{% for chain, table, label in [
    ('entry', 'journal_entries', 'reference'),
    ('event', 'event_stream', "'event ' || event_no"),
] %}
    select * from (
        select
            '{{ chain }}'::text as chain, {{ label }} as ref, {{ chain }}_no as number, prev_checksum,
            lag(checksum, 1, repeat('0', 64)) over (order by {{ chain }}_no) as previous_checksum,
            lag({{ chain }}_no, 1, 0::bigint) over (order by {{ chain }}_no) as previous_number
        from {{ source('ledger', table) }}
        where {{ in_scope() }} and {{ is_unverified('hash_chain', chain ~ '_no', before=1) }}
    ) as {{ chain }}_links
    where (number = (select {{ passed_to('hash_chain', chain ~ '_no') }})) is not true
    {{ 'union all' if not loop.last }}
{% endfor %}

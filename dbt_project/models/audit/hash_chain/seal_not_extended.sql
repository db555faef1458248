-- The last seal lies outside the database. A sweep verifies its signature, and passes it in tieout.seal.
with seal as (
    select nullif(current_setting('tieout.seal', true), '')::jsonb as facts
),

chains as (
    {% for name, table, number in [('entry', 'journal_entries', 'entry_no'), ('event', 'event_stream', 'event_no')] %}
        select
            '{{ name }}' as chain,
            facts ->> 'sealed_at' as sealed_at,
            (facts ->> '{{ number }}')::bigint as sealed,
            facts ->> '{{ name }}_checksum' as sealed_checksum,
            (select coalesce(max({{ number }}), 0) from {{ source('ledger', table) }} where {{ in_scope() }}) as stored,
            (
                select checksum from {{ source('ledger', table) }}
                where {{ in_scope() }} and {{ number }} = (facts ->> '{{ number }}')::bigint
            ) as checksum
        from seal
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    chain || ' chain' as ref, chain, sealed_at, sealed, stored,
    (checksum is distinct from sealed_checksum)::integer as difference,
    case when stored < sealed then 'tail_cut' else 'rewritten' end as cause
from chains
where sealed > 0
union all
select
    'seals' as ref, null as chain, null as sealed_at, null as sealed, null as stored, 1 as difference,
    'seal_altered' as cause
from seal
where facts ? 'is_altered'

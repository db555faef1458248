{{ config(materialized='view') }}

{% set tables = [
    'stated_balances', 'party_balances', 'party_lines', 'open_invoices', 'stock_balances', 'stock_lines',
    'vat_lines', 'payroll_lines', 'schedule_lines'
] %}

with drift as materialized (
    select * from {{ open_drift() }} as drift where source_table <> 'journal'
),

versions as (
    {% for table in tables %}
        select
            drift.drift_id, drift.source_table,
            case when stored.record_no is not null then to_jsonb(stored) end as old_row,
            case when drift.source_key is not null
                then to_jsonb(jsonb_populate_record(stored, drift.source_key -> 'values'))
            end as new_row
        from drift
        left join {{ source('ledger', table) }} as stored
            on drift.book_no = stored.record_no and {{ in_scope('stored.org') }}
        where drift.source_table = '{{ table }}'
        {% if not loop.last %}
            union all
        {% endif %}
    {% endfor %}
)

select
    v.drift_id, v.source_table, field.key as field, v.old_row, v.new_row,
    coalesce(v.new_row, v.old_row) as own_row,
    case when 'number' in (jsonb_typeof(v.old_row -> field.key), jsonb_typeof(v.new_row -> field.key))
        then coalesce((v.new_row ->> field.key)::numeric, 0) - coalesce((v.old_row ->> field.key)::numeric, 0)
    end as change
from versions as v
cross join jsonb_each(coalesce(v.new_row, v.old_row)) as field
where
    field.key not in ('record_no', 'revises', 'source_row', 'event_no', 'checksum_version')
    -- A row that came or went has its figures to explain, and nothing else.
    and case
        when v.old_row is null or v.new_row is null then jsonb_typeof(field.value) = 'number'
        else v.old_row -> field.key <> v.new_row -> field.key
    end

with settings as materialized (
    select name, string_to_array(replace(value, ' ', ''), ',') as items from {{ ref('stg_settings') }}
),

book as materialized (
    select source_type <> 'import' as is_native from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and entry_no = 1
),

inputs (name) as (
    select subject from {{ source('ledger', 'event_stream') }}
    where {{ in_scope() }} and event_type = 'records_added' and event_no < {{ locked_at(period_end()) }}
    union all
    select 'native' from book where is_native
    union all
    -- A native book keeps every sub-ledger.
    select unnest(array[tablename::text, 'tax_codes']) from pg_catalog.pg_tables
    -- These come from outside, so it has them only once they are imported.
    where
        schemaname = 'ledger'
        and tablename not in ('portal_invoices', 'portal_lists', 'stated_balances', 'exported_reports')
        and (select book.is_native from book)
    union all
    select 'report:' || unnest(array[supplies, 'any']) from {{ planned_late(ref('stg_reports')) }}
    where is_current and exists (select 1 from {{ source('ledger', 'exported_reports') }} where {{ in_scope() }})
    union all
    select 'tax_codes' from {{ ref('stg_parties') }} where tax_code is not null
    union all
    select 'role:' || role from {{ ref('stg_accounts') }}
    union all
    -- If the book keeps to its regime's chart, a role with no account is known to be unused.
    select 'role:' || chart.role from {{ ref('stg_chart') }} as chart
    where not exists (
        select 1 from {{ ref('stg_accounts') }} as accounts
        where accounts.statutory_code is null or (accounts.role is null and starts_with(accounts.code, chart.code))
    )
    union all
    select 'role:' || unnest(items) from settings where name = 'unused_roles'
    union all
    select 'skip:' || unnest(items) from settings where name = 'skip'
    union all
    select 'jurisdiction:' || jurisdiction from {{ ref('stg_jurisdiction') }}
    union all
    select 'period' where {{ period() }} is not null
    union all
    select 'finished_period' where {{ period_end() }} < {{ as_of_date() }}
    union all
    select unnest(case
        when max(entry_date) >= {{ period_start() }} then array['entries', 'entries_in_period']
        when max(entry_date) is not null then array['entries']
    end)
    from {{ source('ledger', 'journal_entries') }}
    where {{ in_scope() }} and entry_date <= {{ period_end() }}
)

select coalesce(array_agg(distinct name) filter (where name is not null), '{}') as inputs
from inputs

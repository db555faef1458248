{#- A sweep takes a carried model's rows for the locked days from the last lock. This keeps the
    model from working those out, only for them to be left out. Anywhere else it is true. -#}
{% macro is_open(day) -%}
    {{ day }} >= (select coalesce(nullif(current_setting('tieout.first_open_day', true), '')::date, '-infinity'))
{%- endmacro %}

{#- The same for the ledger's own lines, whose index is by number. It lets some locked ones through. -#}
{% macro may_be_open(entry_no) -%}
    {{ entry_no }} >= (
        select coalesce(nullif(current_setting('tieout.first_open_entry', true), '')::bigint, '-9223372036854775808')
    )
{%- endmacro %}

{% macro day_after_lock() -%}
    (select nullif(current_setting('tieout.lock_next_day', true), '')::date)
{%- endmacro %}

{% macro is_locked(day) -%}
    {{ day }} < {{ day_after_lock() }}
{%- endmacro %}

{#- The last entry or event that the lock saw. -#}
{% macro at_lock(number) -%}
    (select nullif(current_setting('tieout.lock_{{ number }}', true), '')::bigint)
{%- endmacro %}

{#- The rows of a table of records that were added or retired since the lock. With both bounds, the
    planner takes the index. -#}
{% macro changed_since_lock(table) -%}
    (
        select * from {{ source('ledger', table) }}
        where {{ in_scope() }} and (record_no between (
            select coalesce(max(known.record_no) + 1, 0) from {{ source('ledger', table) }} as known
            where {{ in_scope('known.org') }} and known.event_no <= {{ at_lock('event_no') }}
        ) and 9e18::bigint or record_no = any(array(
            select retired.retired_no from {{ source('ledger', 'retirements') }} as retired
            where {{ in_scope('retired.org') }} and retired.kind = '{{ table }}'
                and retired.event_no > {{ at_lock('event_no') }}
        )))
    )
{%- endmacro %}

{% macro entries_since_lock() -%}
    entry_no between {{ at_lock('entry_no') }} + 1 and 9e18::bigint
{%- endmacro %}

{#- A lock carries forward which documents and vouchers are settled, and a later sweep leaves those
    out. Only a model that judges each document with those that it cites may use these. The lists
    are arrays so that the planner, which takes them to be short, always hashes them. -#}
{% macro is_unsettled(document) -%}
    (
        not exists (select from {{ ref('int_unsettled') }}) or {{ document }} is null
        or {{ document }} in (select unnest(documents) from {{ ref('int_unsettled') }})
    )
{%- endmacro %}

{% macro is_unsettled_entry(entry_no) -%}
    (
        coalesce({{ entry_no }} > (select last_entry from {{ ref('int_unsettled') }}), true)
        or {{ entry_no }} in (select unnest(entries) from {{ ref('int_unsettled') }})
    )
{%- endmacro %}

{#- Each table whose rows name documents, with the columns that do. -#}
{% macro citing_columns() -%}
    {{ return({
        'bills': ['document'], 'invoices': ['document'], 'payments': ['document'], 'receipts': ['document'],
        'allocations': ['settlement', 'document'], 'bill_lines': ['document', 'goods_receipt', 'purchase_order'],
        'invoice_lines': ['document'], 'goods_receipts': ['document', 'purchase_order'],
        'purchase_orders': ['document'], 'stock_moves': ['document'], 'production_costs': ['document'],
        'notes': ['document', 'original'], 'note_lines': ['document'], 'cancellations': ['document'],
        'factoring': ['document', 'invoice'], 'loan_movements': ['document', 'invoice'],
        'personal_outlays': ['document', 'bill'], 'landed_costs': ['document', 'goods_receipt'],
        'customs': ['document'], 'contractor_tax': ['document'], 'revenue_items': ['document'],
        'stock_counts': ['document'], 'floats': ['document'], 'dividends': ['document'],
    }) }}
{%- endmacro %}

{#- A production order is settled by itself, whatever becomes of the documents that name it. -#}
{% macro order_tables() -%}
    {{ return(['production_orders', 'stock_moves', 'production_costs', 'bill_lines', 'timesheets']) }}
{%- endmacro %}

{#- A party's opening balances on these are settled together with the documents that they list. -#}
{% macro opened_by_party() -%}
    ap_control ar_control grni
{%- endmacro %}

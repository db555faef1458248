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

{% macro is_locked(day) -%}
    {{ day }} < (select nullif(current_setting('tieout.lock_next_day', true), '')::date)
{%- endmacro %}

{#- The last entry or event that the lock saw. -#}
{% macro at_lock(number) -%}
    (select nullif(current_setting('tieout.lock_{{ number }}', true), '')::bigint)
{%- endmacro %}

{#- A lock carries forward which documents and vouchers are settled, and a later sweep leaves those
    out. Only a model that judges each document with those that it cites may use these. Keep them
    outside any `or`, or PostgreSQL cannot run them as joins. -#}
{% macro is_unsettled(document) -%}
    not exists (select from {{ ref('int_settled_documents') }} where settled_document = {{ document }})
{%- endmacro %}

{% macro is_unsettled_entry(entry_no) -%}
    not exists (select from {{ ref('int_settled_entries') }} where settled_entry = {{ entry_no }})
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

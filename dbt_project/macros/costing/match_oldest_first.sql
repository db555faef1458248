{#- One step of matching bill lines to goods receipts, oldest first, within each item and pool.

    Both sides are laid end to end along one axis of quantity. Each stretch between two ends belongs
    to the next line and the next receipt that end there or beyond, so no range join is needed.
    Reads lines_<step - 1> and receipts_<step - 1>, and leaves pieces_, lines_ and receipts_<step>. -#}
{% macro match_oldest_first(step, line_pool, receipt_pool) -%}
ends_{{ step }} as (
    select item, {{ line_pool }} as pool, line_no, null::bigint as receipt_no,
        sum(unmatched) over (partition by item, {{ line_pool }} order by line_no) as reach
    from lines_{{ step - 1 }} where {{ line_pool }} is not null
    union all
    select item, {{ receipt_pool }} as pool, null as line_no, receipt_no,
        sum(unmatched) over (partition by item, {{ receipt_pool }} order by receipt_no) as reach
    from receipts_{{ step - 1 }} where {{ receipt_pool }} is not null
),

pieces_{{ step }} as materialized (
    select * from (
        select min(line_no) over beyond as line_no, min(receipt_no) over beyond as receipt_no,
            reach - lead(reach, 1, 0::numeric) over beyond as quantity
        from ends_{{ step }}
        window beyond as (partition by item, pool order by reach desc)
    ) as stretches
    where quantity > 0 and line_no is not null and receipt_no is not null
)
{%- for side, number, columns in [
    ('lines', 'line_no', 'record_no, bill, date, goods_receipt, quantity, billed, is_carried'),
    ('receipts', 'receipt_no', 'document'),
] %},

{{ side }}_{{ step }} as materialized (
    select {{ number }}, item, party, purchase_order, {{ columns }}, unmatched - coalesce(matched, 0) as unmatched
    from {{ side }}_{{ step - 1 }}
    left join (
        select {{ number }}, sum(quantity) as matched from pieces_{{ step }} group by {{ number }}
    ) as taken using ({{ number }})
    where unmatched > coalesce(matched, 0)
)
{%- endfor %}
{%- endmacro %}

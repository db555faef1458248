with noted as materialized (
    select
        side, document, originals, item, effect, is_credit, is_carried_in,
        min(date) as date,
        min(record_no) as record_no,
        sum(quantity) as quantity,
        sum(amount * rate) as amount
    from {{ ref('int_note_lines') }}
    where side is not null and item is not null and quantity is not null
    group by side, document, originals, item, effect, is_credit, is_carried_in
),

cited as (
    select distinct side, originals, unnest(originals) as original from noted
),

billed as materialized (
    {% for table, side in [('bill_lines', 'payable'), ('invoice_lines', 'receivable')] %}
        select
            cited.side, cited.originals, lines.item,
            sum(lines.quantity) as quantity
        from {{ current_rows(table) }} as lines
        inner join cited on lines.document = cited.original
        where cited.side = '{{ side }}' and lines.date <= {{ period_end() }}
        group by cited.side, cited.originals, lines.item
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

itemised as (
    select side, originals, bool_or(item is null) as has_lump_sum from billed group by side, originals
),

-- Returns add up. A change of price uses up no goods, so each is held to the ceiling alone.
running as (
    select
        n.*,
        case when b.item is not null then b.quantity when not i.has_lump_sum then 0 end
        + coalesce(sum(n.quantity) filter (where n.effect = 'return' and not n.is_credit) over by_item, 0) as allowed,
        case
            when n.effect = 'price' then n.quantity
            when n.is_credit
                then sum(n.quantity) filter (where n.effect = 'return' and n.is_credit)
                    over (by_item order by n.date, n.record_no)
            else 0
        end as credited
    from noted as n
    left join billed as b on n.side = b.side and n.originals = b.originals and n.item = b.item
    left join itemised as i on n.side = i.side and n.originals = i.originals
    window by_item as (partition by n.side, n.originals, n.item)
)

select
    document as ref, date, item, credited, allowed,
    array_to_string(originals, ', ') as original,
    case side when 'payable' then 'bill_lines' else 'invoice_lines' end as line_table,
    amount * least(1, (credited - allowed) / nullif(quantity, 0)) as amount,
    case when credited > allowed then 1 else 0 end as difference,
    case when allowed = 0 then 'not_on_original' else effect || '_exceeds' end as cause,
    case when allowed is null then 'no_quantity' end as doubt
from running
where allowed is not null or not is_carried_in

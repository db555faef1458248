{#- Each pass drops the groups whose two sides agree. The first few are the surest. -#}
{% set passes = [
    ('by_voucher', 'voucher'), ('by_invoice', 'invoice'), ('by_day_and_amount', 'nth_of_day'),
    ('by_amount', 'nth'), ('by_reversal', 'abs(amount)'), ('by_day', 'date'), ('in_total', 'true')
] %}

with sides as (
    select
        tie, holder, true as in_journal, entry_no, entry as number, null::integer as invoice, date,
        sum(amount) as amount, 0 as tolerance, false as is_optional, null as subject
    from {{ ref('int_report_postings') }}
    where not is_earlier and tie in (select ties.tie from {{ ref('int_report_ties') }} as ties where ties.has_lines)
    group by tie, holder, entry_no, entry, date
    union all
    select
        tie, holder, false as in_journal, null as entry_no, document, null as invoice, posted_on,
        sum(amount) as amount, 0 as tolerance, false as is_optional, min(subject) as subject
    from {{ ref('int_report_debts') }}
    where not is_earlier
    group by tie, holder, document, posted_on
    union all
    select
        report || ' ' || coalesce(part, '') as tie, 'all parties' as holder, false as in_journal, null as entry_no,
        document, null as invoice, posted_on, sum(coalesce(value_in, 0) - coalesce(value_out, 0)) as amount,
        0 as tolerance, false as is_optional, {{ some_of('item', 'item') }} as subject
    from {{ reported('stock_lines') }} as lines
    where posted_on >= first_day
    group by report, part, document, posted_on
    union all
    select
        tie, 'all parties' as holder, in_journal, entry_no, number, invoice, date, amount, tolerance, is_optional,
        subject
    from {{ ref('int_vat_list_items') }}
),

items as materialized (
    select
        *,
        row_number() over () as id,
        case when in_journal then amount else -amount end as signed,
        -- Numbers may restart each month.
        to_char(date, 'YYYY-MM ') || upper(number) as voucher
    from sides
),

pass_0 as (
    select * from items where amount <> 0
),

{% for name, key in passes %}
    {% set most = one_unit() if name in ('by_day', 'in_total') else 'null' %}
    {% set alike = {'nth_of_day': 'trim_scale(amount), date', 'nth': 'trim_scale(amount)'}.get(key) %}
    pass_{{ loop.index }} as (
        select id, tie, holder, in_journal, number, invoice, date, amount, tolerance, is_optional, signed, voucher
        from (
            select *, abs(sum(signed) over same) <= least(max(tolerance) over same, {{ most }}) as agrees
            from (
                select
                    *,
                    {% if alike %}
                        concat_ws(' ', {{ alike }}, row_number() over (
                            partition by tie, holder, in_journal, {{ alike }} order by date, number
                        )) as shared
                    {% else %}
                        {{ key }} as shared
                    {% endif %}
                from pass_{{ loop.index0 }}
            ) as keyed
            window same as (partition by tie, holder, shared)
        ) as judged
        where (shared is null or not agrees) {{ 'and not is_optional' if name == 'by_reversal' }}
    ),
{% endfor %}

-- If one line is all that the rest differ by, they agree without it.
unsettled as (
    select * from (
        select *, bool_or(is_remainder) over (partition by tie, holder) as has_remainder
        from (
            select *, signed = sum(signed) over (partition by tie, holder) as is_remainder
            from pass_{{ passes | length }}
        ) as remainders
    ) as compared
    where is_remainder or not has_remainder
),

-- What is left of one voucher, one invoice or one day is taken to be the same thing, mis-keyed.
paired as (
    select
        id, tie, holder, in_journal,
        case
            when voucher is not null and bool_or(in_journal) over by_voucher and bool_or(not in_journal) over by_voucher
                then 'voucher ' || voucher
            when invoice is not null and bool_or(in_journal) over by_invoice and bool_or(not in_journal) over by_invoice
                then 'invoice ' || invoice
            when count(*) over by_day = 2 and sum(in_journal::integer) over by_day = 1 and count(number) over by_day = 1
                then 'day ' || date
        end as pair
    from unsettled
    window
        by_voucher as (partition by tie, voucher),
        by_invoice as (partition by tie, invoice),
        by_day as (partition by tie, holder, date)
),

-- The journal may sum a month's issues in one voucher, and then no line can be blamed.
matches as (
    select
        id,
        coalesce(pair, case
            when bool_or(in_journal) over unpaired and count(*) filter (where not in_journal) over unpaired > 5
                then 'many'
        end) as match
    from paired
    window unpaired as (partition by tie, holder, pair)
)

select
    items.tie, items.holder, items.in_journal, items.entry_no, items.number, items.date, items.amount, items.signed,
    items.subject, matches.id is null as is_cleared, coalesce(matches.match, items.id::text) as match
from items
left join matches on items.id = matches.id

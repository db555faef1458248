{#- Each pass clears the groups whose two sides agree. The first few are the surest. -#}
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
        sum(amount) as amount, 0 as tolerance, false as is_optional, holder as subject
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

pass_0 as (
    select
        *,
        case when in_journal then amount else -amount end as signed,
        -- Numbers may restart each month.
        to_char(date, 'YYYY-MM ') || upper(number) as voucher,
        amount = 0 as is_cleared
    from sides
),

{% for name, key in passes %}
    {% set most = one_unit() if name in ('by_day', 'in_total') else 'null' %}
    {% set alike = {'nth_of_day': 'trim_scale(amount), date', 'nth': 'trim_scale(amount)'}.get(key) %}
    pass_{{ loop.index }} as (
        select
            tie, holder, in_journal, entry_no, number, invoice, date, amount, tolerance, is_optional, subject, signed,
            voucher,
            is_cleared {{ 'or is_optional' if name == 'by_reversal' }} or (
                shared is not null and abs(sum(signed) over same) <= least(max(tolerance) over same, {{ most }})
            ) as is_cleared
        from (
            select
                *,
                {% if alike %}
                    concat_ws(' ', {{ alike }}, row_number() over (
                        partition by tie, holder, is_cleared, in_journal, {{ alike }} order by date, number
                    )) as shared
                {% else %}
                    {{ key }} as shared
                {% endif %}
            from pass_{{ loop.index0 }}
        ) as keyed
        window same as (partition by tie, holder, is_cleared, shared)
    ),
{% endfor %}

-- If one line is all that the rest differ by, they agree without it.
remainders as (
    select *, not is_cleared and signed = sum(signed) over (partition by tie, holder, is_cleared) as is_remainder
    from pass_{{ passes | length }}
),

settled as (
    select
        tie, holder, in_journal, entry_no, number, invoice, date, amount, subject, signed, voucher,
        is_cleared or (not is_remainder and bool_or(is_remainder) over (partition by tie, holder)) as is_cleared
    from remainders
),

-- What is left of one voucher, one invoice or one day is taken to be the same thing, mis-keyed.
left_over as (
    select
        *,
        case
            when is_cleared then null
            when voucher is not null and count(entry_no) over by_voucher between 1 and count(*) over by_voucher - 1
                then 'voucher ' || voucher
            when invoice is not null and count(entry_no) over by_invoice between 1 and count(*) over by_invoice - 1
                then 'invoice ' || invoice
            when count(*) over by_day = 2 and count(entry_no) over by_day = 1 and count(number) over by_day = 1
                then 'day ' || date
        end as pair
    from settled
    window
        by_voucher as (partition by tie, is_cleared, voucher),
        by_invoice as (partition by tie, is_cleared, invoice),
        by_day as (partition by tie, holder, is_cleared, date)
)

select
    tie, holder, in_journal, entry_no, number, date, amount, signed, subject, is_cleared,
    coalesce(
        pair,
        -- The journal may sum a month's issues in one voucher, and then no line can be blamed.
        case
            when not is_cleared and count(entry_no) over unpaired > 0 and count(subject) over unpaired > 5 then 'many'
        end,
        (row_number() over ())::text
    ) as match
from left_over
window unpaired as (partition by tie, holder, is_cleared, pair)

{#- What each voucher adds to a party's debt, and takes off it, with the number of its invoice.
    moves: role, party, entry, date, amount (debit positive), document, memo -#}
{% macro party_moves(moves) -%}
    summed as materialized (
        select
            role, party, entry, date, document, min(memo) as memo,
            sum(case role when 'ar_control' then amount else -amount end) as amount
        from {{ moves }}
        where party is not null
        group by role, party, entry, date, document, amount > 0
    )

    select
        role, party, entry, date, memo, amount,
        case when amount > 0 then coalesce(
            {{ invoice_number('document') }},
            substring(memo from '(?i)(?:h[đd]|h[óo]a [đd][ơo]n)(?: s[ốo])?[ :]*0*([0-9]{1,8})\M')::integer,
            substring(entry from '^0*([0-9]{1,8})$')::integer
        ) end as invoice
    from summed
{%- endmacro %}

{#- Steps that the models which match bookings to the portal's invoices share. -#}

{#- Each invoice as the book may hold it. A buyer who returns goods may issue the invoice, which
    puts it on the other list, and some sellers print a reduction with no minus. -#}
{% macro portal_readings(invoices) -%}
    {%- for side, sign, condition in [
        ('side', 1, 'true'),
        ('side', -1, "status = 'adjustment' and own_total > 0"),
        ("case side when 'sale' then 'purchase' else 'sale' end as side", -1, 'own_total > 0'),
    ] %}
    {{ 'union all' if not loop.first }}
    select
        invoice_id, {{ side }}, {{ sign }} as sign, serial, number, date, who, name_key, currency,
        {{ sign }} * total as total, {{ sign }} * vat as vat, {{ sign }} * own_total as own_total,
        is_foreign, is_void, tolerance, near, claimable
    from {{ invoices }} where {{ condition }}
    {%- endfor %}
{%- endmacro %}

{#- Gives `bookings`, and of those and the invoices, the ones that earlier steps left over. -#}
{% macro portal_leftovers(earlier_step) -%}
    bookings as materialized (select * from {{ earlier_step }}),

    open_bookings as materialized (
        select * from bookings where invoice_id is null and shared_ids is null and is_live
    ),

    open_invoices as materialized (
        select * from {{ ref('stg_portal_invoices') }} as listed
        where own_total <> 0 and not exists (
            select from (
                select invoice_id from bookings where is_live
                union all
                select unnest(shared_ids) from bookings
            ) as taken
            where taken.invoice_id = listed.invoice_id
        )
    )
{%- endmacro %}

{#- One to one, lowest `score` first. Each round takes the pairs that are each other's best. -#}
{% macro best_pairs(candidates) -%}
    with recursive rounds as (
        select booking_id, invoice_id, sign, score, false as is_taken from {{ candidates }}
        union all
        select booking_id, invoice_id, sign, score, is_taken from (
            select *, bool_or(is_taken) over (partition by booking_id)
                or bool_or(is_taken) over (partition by invoice_id) as is_settled
            from (
                select booking_id, invoice_id, sign, score,
                    row_number() over (partition by booking_id order by score, invoice_id, sign) = 1
                    and row_number() over (partition by invoice_id order by score, booking_id, sign) = 1 as is_taken
                from rounds where not rounds.is_taken
            ) as ranked
        ) as played
        where is_taken or not is_settled
    )

    select booking_id, invoice_id, sign from rounds where is_taken
{%- endmacro %}

{#- The bookings again, with what a step has found for some of them. -#}
{% macro portal_step(found, columns=['invoice_id', 'sign']) -%}
    select
        {%- for column in [
            'booking_id', 'side', 'entry', 'document', 'party', 'name_key', 'who', 'named', 'date', 'dated',
            'serial', 'number', 'charged', 'owed', 'total', 'vat', 'currency', 'own_total', 'parts', 'vat_parts',
            'on_control', 'is_banked', 'is_record', 'is_revenue', 'needs_invoice', 'is_covered', 'reversed_on',
            'is_live', 'invoice_id', 'sign', 'shared_ids', 'shared_vat'
        ] %}
        {{ 'coalesce(found.%s, bookings.%s) as ' % (column, column) if column in columns else 'bookings.' }}{{ column }}
        {{- ',' if not loop.last }}
        {%- endfor %}
    from bookings
    left join {{ found }} as found on bookings.booking_id = found.booking_id
{%- endmacro %}

{% macro same_month(one, other) -%}
    date_trunc('month', {{ one }}::timestamp) = date_trunc('month', {{ other }}::timestamp)
{%- endmacro %}

{#- Only a tax code tells two parties apart: a name may be another spelling. -#}
{% macro parties_differ(one, other) -%}
    coalesce({{ one }} <> {{ other }} and {{ one }} ~ '^[0-9]+$' and {{ other }} ~ '^[0-9]+$', false)
{%- endmacro %}

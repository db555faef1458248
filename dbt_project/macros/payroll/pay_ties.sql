{#- What the payslips of each month leave to be paid, against the obligations of one kind. -#}
{% macro obligations_raised(kind) -%}
    select coalesce(employee, '{{ kind }} ' || to_char(month, 'YYYY-MM')) as ref, month,
        sum(raised) as recorded, sum(due) as expected,
        case when sum(raised - due) = sum(dues) then 0 else sum(raised - due) end as difference,
        case
            when not bool_or(is_obligation) then 'not_raised'
            when bool_and(is_obligation) then 'not_due'
            else 'raised_differs'
        end as cause
    from (
        select employee, month, 0 as raised, amount as due, dues, false as is_obligation
        from {{ ref('int_pay_due') }} where kind = '{{ kind }}'
        union all
        select employee, month, amount, 0, 0, true from {{ ref('int_pay_obligations') }}
        where kind = '{{ kind }}' and month between {{ pay_start() }} and {{ period_end() }}
    ) as sides
    group by employee, month
{%- endmacro %}

{#- The amounts of variance that a month may take to cost: its own or the month before's, whole or
    for one employee, reason or direction. Rows with no employee are for a journal that names none. -#}
{% macro variance_write_offs() -%}
    select distinct unnest(array[spread.employee, null]) as employee, month, sum(amount) as amount from (
        select employee, amount, reason, {{ pay_month('date') }} as arose,
            unnest(array[{{ pay_month('date') }}, {{ pay_month('date', 1) }}]) as month
        from {{ current_rows('variances') }} as variances where date <= {{ period_end() }}
    ) as spread
    group by month, rollup (arose), grouping sets ((), (spread.employee), (reason), (sign(amount)))
{%- endmacro %}

{#- A locked month is put right by a voucher in a later one. Opposite gaps cancel only where one
    voucher makes up the whole of the later gap, so two unrelated errors do not.

    gaps: subject, bucket, date, gap. vouchers: subject, bucket, voucher, amount.
    Leaves the gaps in `corrected`, with `difference`, and the `voucher` that equals each. -#}
{% macro less_corrections(gaps, vouchers) -%}
running as (
    select g.*, v.voucher, sum(g.gap) over (partition by g.subject, abs(g.gap) order by g.date) as left_over
    from {{ gaps }} as g
    left join (
        select subject, bucket, amount, max(voucher) as voucher from {{ vouchers }}
        where amount <> 0 group by subject, bucket, amount
    ) as v on (v.subject, v.bucket, v.amount) = (g.subject, g.bucket, g.gap)
),

corrected as (
    select *, case
        when date <= max(date) filter (where left_over = 0 and voucher is not null)
            over (partition by subject, abs(gap)) then 0
        else gap
    end as difference
    from running
)
{%- endmacro %}

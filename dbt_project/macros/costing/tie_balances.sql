{#- Ties an account to a register of balances, such as orders or assets. One row per code.

    ledger:   code (null if the line names none), entry, document, amount, is_opening
    register: code, opening, amount (its balance now), rounding (how far the ledger may be from it)

    Opening balances name no code, so they are tied in total and each code starts from the
    register's opening. Lines that name no code are tied in total to the codes that no line names,
    or failing that to every code. Yields a query. -#}
{% macro tie_balances(ledger, register) -%}
    with parts as (
        select r.code as ref, null as entry, r.opening + coalesce(l.amount, 0) as recorded,
            r.amount as expected, r.rounding,
            case when l.code is null and r.opening <> r.amount then 'unnamed' else 'named' end as part
        from {{ register }} as r
        left join (
            select code, sum(amount) as amount from {{ ledger }} where not is_opening group by code
        ) as l on r.code = l.code
        union all
        select coalesce(l.document, l.entry) as ref, min(l.entry) as entry, sum(l.amount) as recorded,
            0 as expected, 0 as rounding, 'loose' as part
        from {{ ledger }} as l
        where not l.is_opening and not exists (select from {{ register }} as r where r.code = l.code)
        group by coalesce(l.document, l.entry) having sum(l.amount) <> 0
        union all
        select 'opening' as ref, null as entry, sum(recorded) as recorded, sum(expected) as expected,
            sum(rounding) as rounding, 'opening' as part
        from (
            select amount as recorded, 0 as expected, 0 as rounding from {{ ledger }} where is_opening
            union all
            select 0 as recorded, opening as expected, rounding from {{ register }} where opening <> 0
        ) as sides
        having count(*) > 0
    ),

    weighed as (
        select *, recorded - expected as gap, part in ('loose', 'unnamed') as is_pooled,
            bool_or(part = 'loose') over () as has_loose, bool_or(part = 'unnamed') over () as has_unnamed,
            -- Costs gathered in the account and then spread to codes leave loose lines both ways.
            bool_or(part = 'loose' and recorded > 0) over ()
                and bool_or(part = 'loose' and recorded < 0) over () as is_gathering,
            bool_or(part = 'opening' and abs(recorded - expected) > rounding) over () as opening_differs,
            sum(recorded - expected) filter (where part in ('loose', 'unnamed')) over () as pool_gap,
            sum(rounding) filter (where part in ('loose', 'unnamed')) over () as pool_rounding,
            abs(sum(recorded - expected) over ()) <= sum(rounding) over () as total_ties
        from parts
    ),

    judged as materialized (
        select *, case
            when total_ties and (opening_differs or has_loose and abs(pool_gap) > pool_rounding) then 'ties'
            when is_pooled and has_loose and abs(pool_gap) <= pool_rounding then 'ties'
            when is_pooled and has_loose and (has_unnamed or is_gathering) then 'in_total'
            when abs(gap) <= rounding then 'ties'
            else 'differs'
        end as outcome
        from weighed
    )

    select ref, entry, recorded, expected, case when outcome = 'differs' then gap when gap is not null then 0 end
            as difference,
        case part when 'loose' then 'stray' when 'opening' then 'opening_differs' else 'balance_differs' end as cause,
        case when part = 'opening' then (
            select {{ some_of('code', 'abs(opening) desc, code asc') }} from {{ register }} where opening <> 0
        ) end as suspects
    from judged where outcome <> 'in_total'
    union all
    select coalesce(max(ref) filter (where abs(gap - pool_gap) <= pool_rounding), 'total') as ref,
        null as entry, sum(recorded) as recorded, sum(expected) as expected, sum(gap) as difference,
        'total_differs' as cause, {{ some_of('ref', 'abs(abs(gap) - abs(pool_gap)), ref') }} as suspects
    from judged where outcome = 'in_total' having count(*) > 0
{%- endmacro %}

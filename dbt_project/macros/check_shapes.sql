{#- Bodies that two or more checks share. -#}

{% macro control_tie(side, per_party=false) -%}
    with ledger as materialized (
        select * from {{ ref('int_control_lines') }} where side = '{{ side }}'
    ),
    records as materialized (
        select * from {{ ref('int_control_records') }} where side = '{{ side }}'
    ),
    {{ tie('ledger', 'records', per_party) }}
    select * from tied
{%- endmacro %}

{% macro rail_lines(direction) -%}
    with channels as materialized (select * from {{ ref('int_bank_channels') }})
    select m.channel as instance, m.channel as rail, m.ref, m.entry, m.document, m.date, m.description, m.bank_date,
        c.currency, c.rate, null::date as covered_to,
        case when m.in_book then abs(m.amount) else 0 end as recorded,
        abs(case when m.in_book then coalesce(m.bank_amount, 0) else m.amount end) as expected,
        case m.status
            when 'amount_differs' then abs(m.amount) - abs(m.bank_amount)
            when 'only_in_book' then abs(m.amount)
            when 'cleared_late' then abs(m.amount)
            when 'only_on_statement' then -abs(m.amount)
            else 0
        end as difference,
        m.status as cause,
        case when m.status in ('not_yet_cleared', 'not_covered') then m.status end as doubt
    from {{ ref('int_bank_matches') }} as m
    inner join channels as c on c.channel = m.channel
    where sign(m.amount) = {{ direction }} and c.doubt is distinct from 'no_foreign_amounts'
        and m.status not in ('before_the_book', 'before_the_statements')
    union all
    select channel, channel, channel, null, null, null, null, null, currency, rate, upper(covered) - 1,
        0, 0, 0, null, doubt
    from channels where doubt is not null
{%- endmacro %}

{#- Explainable: a role's balance, by party. -#}
{% macro balance_by_party(role, direction) -%}
    select coalesce(party, string_agg(distinct account, ', ')) as ref, party,
        {{ direction }} * sum(amount) as amount,
        case when party is null then {{ direction }} * sum(amount) else 0 end as unexplained,
        case when sum(amount) = 0 then null when party is null then 'no_party' else 'held' end as cause
    from {{ ref('int_postings') }} where {{ has_role(role) }}
    group by party
{%- endmacro %}

{#- Explainable: what a role's balance holds beyond `explained`, as one row with no amount. -#}
{% macro ledger_remainder(role, direction, explained) -%}
    select 'ledger' as ref, 0 as amount, unexplained, 'ledger_differs' as cause from (
        select {{ in_base(direction ~ ' * coalesce(sum(amount), 0) - coalesce((' ~ explained ~ '), 0)') }} as unexplained
        from {{ ref('int_postings') }} where {{ has_role(role) }}
    ) as remainder
    where unexplained <> 0 and {{ is_kept('role:' ~ role) }}
{%- endmacro %}

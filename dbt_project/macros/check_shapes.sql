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

{#- Each payment or receipt against what the journal moved on its rail's account, which stands in
    the tie's `party`. Fees, wages and the like need no row in either table. -#}
{% macro crossfoot(table, direction) -%}
    with settlements as materialized (
        select s.*, rails.account, s.direction * s.amount * s.rate as base_amount
        from {{ moves(ref('stg_settlements')) }} as s
        left join {{ ref('stg_rails') }} as rails on rails.rail = s.rail
        where s.source = '{{ table }}'
    ),
    known as (
        select document, max(currency) filter (where rate <> 1) as currency, max(rate) as rate
        from settlements group by document
    ),
    ledger as materialized (
        select p.entry_no, p.entry, p.date, p.account as party, known.document, p.is_opening,
            {{ direction }} * case
                when p.currency = known.currency and p.own_amount <> 0 then p.own_amount * known.rate
                else p.amount
            end as amount
        from {{ ref('int_postings') }} as p
        left join known on known.document = p.document
        where {{ has_role('bank cash', 'p.account') }}
            and (known.document is not null or {{ direction }} * p.amount > 0)
    ),
    -- The bank's fee may be booked in the voucher that settles the debt.
    fees as (
        select document, sum(fee) as fee from (
            select min(l.document) as document, sum(l.amount) filter (where a.type = 'expense') as fee
            from {{ ref('stg_lines') }} as l
            inner join {{ ref('stg_accounts') }} as a on a.code = l.account
            where (a.type = 'expense' and a.role is distinct from 'fx_difference')
                or a.role in ('ap_control', 'ar_control')
            group by l.entry_no having bool_or(a.role in ('ap_control', 'ar_control'))
        ) as entries
        where fee > 0 group by document
    ),
    records as materialized (
        select s.document, s.account as party, s.moved_on as date, s.base_amount as amount,
            s.base_amount - {{ 'coalesce(fees.fee, 0)' if direction > 0 else 0 }} as lowest,
            s.base_amount + {{ 'coalesce(fees.fee, 0)' if direction < 0 else 0 }} as highest,
            false as is_optional
        from settlements as s left join fees on fees.document = s.document
        where s.account is not null
    ),
    {{ tie('ledger', 'records', per_party=true, strays=false, openings=false) }}
    select ref, entry, date, party as account, null as rail, recorded, expected, difference, suspects,
        case when cause in ('party_differs', 'total_differs') then 'not_posted' else cause end as cause
    from tied where expected <> 0 or difference <> 0
    union all
    select document, null, date, null, rail, 0, base_amount, -base_amount, null, 'unknown_rail'
    from settlements where account is null and is_live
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

{% macro outstanding(side, role, direction) -%}
    with items as materialized (
        select *, {{ period_end() }} - coalesce(due_date, date) as days
        from {{ ref('int_open_items') }} where side = '{{ side }}'
    )
    select document as ref, case when is_advance then 0 else amount end as amount, 0 as unexplained,
        case
            when own_amount = 0 then null
            when is_advance then 'advance'
            when own_amount < 0 then 'in_credit'
            when due_date is null then 'open'
            when days > 0 then 'overdue' else 'not_due'
        end as cause,
        party, date, due_date, days, -amount as advance,
        case
            when is_advance then null when days <= 0 then 'current' when days <= 30 then '1-30'
            when days <= 60 then '31-60' when days <= 90 then '61-90' else 'over 90'
        end as age
    from items where own_amount <> 0 or not is_advance
    union all
    select *, null, null, null, null, null, null
    from ({{ ledger_remainder(role, direction, 'select sum(amount) from items') }}) as remainder
{%- endmacro %}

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
    money as materialized (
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
    -- A batch has one bank line, and cites each settlement on the other side.
    batches as materialized (
        select m.entry_no, m.entry, m.date, m.party, p.document, m.is_opening, m.amount as moved,
            {{ -direction }} * sum(p.amount) as share
        from (
            select entry_no, entry, date, is_opening, min(party) as party, sum(amount) as amount from money
            group by 1, 2, 3, 4 having count(document) = 0 and min(party) = max(party)
        ) as m
        inner join {{ ref('int_postings') }} as p on p.entry_no = m.entry_no
        inner join known on known.document = p.document and known.currency is null
        group by 1, 2, 3, 4, 5, 6, 7 having {{ -direction }} * sum(p.amount) > 0
    ),
    ledger as materialized (
        select * from money where not exists (select from batches where batches.entry_no = money.entry_no)
        union all
        -- If less moved than the shares add up to, the first one falls short.
        select entry_no, entry, date, party, document, is_opening, share + case
            when document = min(document) over batch then least(0, moved - sum(share) over batch) else 0
        end
        from batches window batch as (partition by entry_no)
    ),
    -- The bank's fee, with its VAT, may be booked in the voucher that settles the debt.
    fees as (
        select document, sum(fee) as fee from (
            select min(l.document) as document, sum(l.amount) filter (where a.type = 'expense')
                + coalesce(sum(l.amount) filter (where a.role = 'vat_input'), 0) as fee
            from {{ ref('stg_lines') }} as l
            inner join {{ ref('stg_accounts') }} as a on a.code = l.account
            where (
                (a.type = 'expense' and a.role is distinct from 'fx_difference')
                or a.role in ('ap_control', 'ar_control', 'vat_input')
            ) and l.entry_no in (
                select entry_no from {{ ref('stg_lines') }}
                where account = any(array(select code from {{ ref('stg_accounts') }} where type = 'expense'))
            )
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
        case
            when cause not in ('party_differs', 'total_differs') then cause
            when ref = suspects then 'not_posted' else 'several_not_posted'
        end as cause
    from tied where expected <> 0 or difference <> 0
    union all
    select document, null, date, null, rail, 0, base_amount, -base_amount, null, 'unknown_rail'
    from settlements where account is null and is_live
{%- endmacro %}

{#- Steps of tie(). Items that only one side has are settled here if something explains them. -#}
{% macro tie_loose_items(per_party, strays) -%}
tie_loose_0 as (
    select i.*, m.by_document, row_number() over () as item_no, recorded + expected as amount,
        case when m.has_parties then party end as party_key,
        coalesce(recorded + expected = 0, false) as is_settled_0
    from tie_items as i cross join tie_mode as m where in_ledger <> in_records
),

{#- A line that cites an unknown document is not paired: the citation itself is wrong. #}
{%- for key, eligible in [
    ('party_key, amount, date', 'not (by_document and in_ledger and document is not null)'),
    ('party_key, amount', 'not by_document'),
] %}

tie_loose_{{ loop.index }} as (
    select *, is_settled_{{ loop.index0 }} or (
        nth_{{ loop.index }} is not null
        and count(*) over (partition by {{ key }}, nth_{{ loop.index }}) = 2
    ) as is_settled_{{ loop.index }}
    from (
        select *, case when not is_settled_{{ loop.index0 }} and {{ eligible }} then row_number() over (
            partition by is_settled_{{ loop.index0 }}, {{ eligible }}, in_ledger, {{ key }}
            order by is_optional, date, document, entry_no
        ) end as nth_{{ loop.index }}
        from tie_loose_{{ loop.index0 }}
    ) as ranked
),
{%- endfor %}

tie_signed as materialized (
    select *, case when {{ strays | lower }} and in_ledger and not is_settled_2 then
        {{ entry_signature('tie_loose_2.entry_no') }}
    end as signature
    from tie_loose_2
),

tie_loose as materialized (
    select *, is_settled_2 or is_optional or (in_ledger and (
        not {{ strays | lower }}
        -- An entry and its reversal.
        or count(*) over (partition by abs(signature), abs(amount), party, nth) = 2
        -- A transfer within the account, which only a tie per party can fault.
        or (not {{ per_party | lower }} and by_document and document is null
            and sum(amount) over (partition by entry_no, document, is_settled_2) = 0)
    )) as is_settled
    from (
        select *, row_number() over (
            partition by abs(signature), amount, party order by entry_no
        ) as nth
        from tie_signed
    ) as ranked
)
{%- endmacro %}

{#- For a record that the tied account lacks, the voucher that cites it and the account that it used
    instead: the one with the very amount, or else those on the same side. -#}
{% macro tie_elsewhere(account, sign) -%}
{%- if account -%}
tie_unposted as materialized (
    select item_no, document, party, expected from tie_loose where by_document and in_records and not is_settled
),

tie_citing as (
    select u.item_no, u.expected, p.account, sum(p.amount) as amount,
        (array_agg(p.entry order by p.date desc, p.entry_no desc))[1] as entry,
        bool_or({{ 'p.account = u.party' if account == 'party' else has_role(account, 'p.account') }}) as is_tied
    from tie_unposted as u
    inner join {{ ref('int_unsettled_postings') }} as p on u.document = coalesce(p.document, p.entry)
    where not p.is_opening and exists (select from tie_unposted)
    group by u.item_no, u.expected, p.account
),

tie_elsewhere as (
    select item_no, string_agg(distinct entry, ', ') as other_entry,
        string_agg(distinct account, ', ') as other_account
    from (
        select *, bool_or(is_tied) over (partition by item_no) as is_reached, rank() over (
            partition by item_no
            order by amount = 0 asc, {{ sign }} * amount * expected > 0 desc, abs(amount) = abs(expected) desc
        ) as place
        from tie_citing
    ) as ranked
    -- A voucher that was reversed leaves nothing to correct.
    where place = 1 and amount <> 0 and not is_reached group by item_no
)
{%- else -%}
tie_elsewhere as (select null::bigint as item_no, null as other_entry, null as other_account where false)
{%- endif -%}
{%- endmacro %}

{#- Per party where every opening line names one, else in total. -#}
{% macro tie_openings() -%}
    select
        case when count(document) = 1 then min(document) else coalesce(party_key, 'opening') end as ref,
        min(entry) as entry, coalesce(party_key, 'all parties') as party, min(date) as date,
        sum(recorded) as recorded, sum(expected) as expected,
        case
            when sum(recorded) between sum(lowest) and sum(highest) then 0
            when is_listed then sum(recorded - expected) else 0
        end as difference,
        'opening_differs' as cause, null as suspects,
        case when not is_listed and sum(recorded) <> 0 then 'opening_unlisted' end as doubt, null as other_account
    from (
        select *,
            case when bool_and(party is not null) over () then party end as party_key,
            bool_or(document is not null) over () as is_listed
        from (
            select null as document, entry, party, date, amount as recorded, 0 as expected,
                0 as lowest, 0 as highest
            from tie_lines where is_opening
            union all
            select document, null as entry, party, date, 0 as recorded, amount as expected, lowest, highest
            from tie_records where is_opening and not is_optional
        ) as sides
    ) as keyed
    group by party_key, is_listed
{%- endmacro %}

{#- A foreign document with no rate has no amount, which sum() would take for zero. -#}
{% macro sum_if_known(column) -%}
    case when count({{ column }}) = count(*) then sum({{ column }}) end
{%- endmacro %}

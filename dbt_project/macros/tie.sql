{#- Ties ledger lines to the records that should explain them, and yields one row per record.

    ledger:  entry_no, entry, date, party, document, amount, is_opening
    records: document, party, date, amount, lowest, highest (what the ledger may lawfully show),
             is_optional (the ledger need not show it at all)

    Lines meet records by the document that they cite. What is left pairs off by party, amount and
    date, and the rest counts in full. A journal that cites no documents is tied per party, or in
    total. Continues the caller's `with` list, and leaves its rows in `tied`.

    per_party: a line must also carry its record's party.
    strays:    a line with no record is a fault.
    openings:  opening balances are tied to the records dated before the book starts.
    account:   the roles of the account that is tied, or `party` if that column holds its code.
               With it, a voucher that cites a record on some other account is named.
    sign:      1 if the amounts are positive as debits, -1 if as credits, 0 if they are mixed. -#}
{% macro tie(ledger, records, account=none, sign=1, per_party=false, strays=true, openings=true) -%}
tie_known as materialized (
    select document, min(date) as date from {{ records }} group by document
),

tie_lines as materialized (
    select l.entry_no, l.entry, l.date, l.party, l.amount, l.is_opening,
        coalesce(cited.document, numbered.document, l.document) as document,
        coalesce(cited.document, numbered.document) is not null as is_linked
    from {{ ledger }} as l
    left join tie_known as cited on l.document = cited.document
    -- Many systems give a voucher its document's number.
    left join tie_known as numbered on (l.entry, l.date) = (numbered.document, numbered.date)
),

tie_mode as materialized (
    select
        coalesce(bool_or(is_linked), true) or not exists (select from tie_known) as by_document,
        count(party) > 0 as has_parties
    from tie_lines where not is_opening
),

tie_records as materialized (
    select r.*, not coalesce(l.booked, false) and (
        coalesce(l.brought_in, false) or r.date < (select carried_before from {{ ref('int_book_start') }})
    ) as is_opening
    from {{ records }} as r
    left join (
        select document, amount > 0 as is_positive,
            bool_or(not is_opening) as booked, bool_or(is_opening) as brought_in
        from tie_lines where is_linked group by document, is_positive
    ) as l on (r.document, r.amount > 0) = (l.document, l.is_positive)
),

tie_items as materialized (
    select document, min(party) as party, min(date) as date, min(entry_no) as entry_no,
        min(entry) || coalesce(', ' || nullif(max(entry), min(entry)), '') as entry,
        sum(recorded) as recorded, {{ sum_if_known('expected') }} as expected,
        sum(lowest) as lowest, sum(highest) as highest,
        bool_or(in_ledger) as in_ledger, bool_or(not in_ledger) as in_records,
        bool_and(is_optional) as is_optional
    from (
        select document, party, date, entry_no, entry, amount as recorded, 0 as expected,
            0 as lowest, 0 as highest, true as in_ledger, false as is_optional
        from tie_lines where not is_opening
        union all
        select document, party, date, null as entry_no, null as entry, 0 as recorded,
            amount - carried as expected, lowest - carried as lowest, highest - carried as highest,
            false as in_ledger, is_optional or is_opening as is_optional
        from (select *, case when is_opening then amount else 0 end as carried from tie_records) as r
    ) as sides
    group by document, case when document is null then entry_no end,
        {{ 'party' if per_party else 'case when document is null then party end' }}
),

{{ tie_loose_items(per_party, strays) }},

{{ tie_elsewhere(account, sign) }},

tied as (
    select document as ref, entry, party, date, recorded, expected,
        case when recorded between lowest and highest then 0 else recorded - expected end as difference,
        'amount_differs' as cause, null as suspects, null as doubt, null as other_account
    from tie_items where in_ledger and in_records
    union all
    select coalesce(document, entry) as ref, entry, party, date, recorded, expected, 0 as difference,
        null as cause, null as suspects, null as doubt, null as other_account
    from tie_loose where is_settled
    union all
    select
        case
            when count(*) = 1 then min(coalesce(document, entry))
            when count(entry) = 1 then min(entry)
            else coalesce(party_key, 'total')
        end as ref,
        case when count(entry) = 1 then min(entry) end as entry,
        case when by_document then min(party) else party_key end as party, min(date) as date,
        sum(recorded) as recorded, sum(expected) as expected,
        case
            when count(expected) < count(*) then null
            when sum(recorded) between sum(lowest) and sum(highest) then 0 else sum(recorded - expected)
        end as difference,
        case
            when not by_document then case when party_key is null then 'total_differs' else 'party_differs' end
            when bool_or(in_ledger) then 'not_in_records'
            when count(other_account) > 0 then 'posted_elsewhere'
            else 'not_posted'
        end as cause,
        {{ some_of('coalesce(other_entry, entry, document)', 'date desc, entry asc, document asc') }} as suspects,
        null as doubt, min(other_account) as other_account
    from tie_loose left join tie_elsewhere using (item_no) where not is_settled
    group by by_document, party_key, case when by_document then item_no end
    {%- if openings %}
    union all
    {{ tie_openings() }}
    {%- endif %}
)
{%- endmacro %}

{% set tied = 'ap_control ar_control vat_input vat_output inventory grni cogs wip direct_materials' %}

with parties as (
    select document, party from {{ ref('int_documents') }}
    union
    select document, party from {{ ref('int_settlements') }}
    union
    select document, party from {{ ref('stg_goods_receipts') }}
)

select entry_no from {{ ref('voucher_citations') }}
group by entry_no
having
    bool_or(
        date not between {{ first_day_of_book() }} and {{ period_end() }}
        or ({{ has_role(tied) }} and coalesce(cites, is_numbered_as) is null)
    )
    or count(coalesce(cites, is_numbered_as)) = 0
union
select unnest(opening_entries) as entry_no from {{ ref('int_book_start') }}
union
-- A debt on the wrong party may have been put right under another document.
select l.entry_no from {{ ref('voucher_citations') }} as l
inner join parties on coalesce(l.document, l.entry) = parties.document
where {{ has_role('ap_control ar_control', 'l.account') }} and l.party <> parties.party
union
-- Checks go by a book's habits, so the last example of each stays.
select max(entry_no) as entry_no from {{ ref('voucher_citations') }}
where date <= {{ period_end() }}
group by account, currency, amount > 0, party is null, cites, is_numbered_as

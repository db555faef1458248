with known as materialized (
    select document, min(source) as source from {{ ref('document_citations') }} group by document
)

select
    l.entry_no, l.entry, l.date, l.account, l.amount, l.currency, l.party, l.document,
    cited.source as cites, numbered.source as is_numbered_as,
    -- Checks know a line that cites nothing by its voucher's number.
    case when l.document is null or numbered.source is not null then l.entry end as own_number
from {{ ref('stg_lines') }} as l
left join known as cited on l.document = cited.document
left join known as numbered on l.entry = numbered.document

with lines as (
    select source, document, sum(amount) as amount from {{ ref('int_document_lines') }}
    group by source, document
)

select
    d.document as ref, d.date, d.currency, d.rate,
    rtrim(d.source, 's') as noun,
    lines.amount as recorded,
    d.net as expected,
    lines.amount - d.net as difference,
    'does_not_foot' as cause
from lines
inner join {{ ref('int_lined_documents') }} as d on lines.source = d.source and lines.document = d.document

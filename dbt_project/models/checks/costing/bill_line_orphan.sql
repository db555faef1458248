with lined as materialized (
    select source, document, sum(amount * rate) as amount, bool_or(has_document) as has_document
    from {{ ref('int_document_lines') }}
    group by source, document
),

shipped as (
    select distinct document from {{ ref('int_unsettled_moves') }} where kind = 'sale'
),

documents as (
    select
        d.source, d.document, d.net * d.rate as amount,
        lined.document is not null as has_lines,
        not d.is_carried and case d.source
            when 'bills' then d.is_for_goods and {{ is_kept('bill_lines') }}
            else {{ is_kept('invoice_lines') }} and (
                d.is_for_goods or shipped.document is not null
                or count(lined.document) over (partition by d.source, d.kind) > 0
            )
        end as needs_lines
    from {{ ref('int_lined_documents') }} as d
    left join lined on d.source = lined.source and d.document = lined.document
    left join shipped on d.document = shipped.document
    where d.is_live and d.source <> 'notes'
)

select
    document as ref, rtrim(source, 's') as noun, amount,
    (not has_lines)::integer as difference, 'no_lines' as cause, null as doubt
from documents
where has_lines or needs_lines
union all
select
    document as ref, rtrim(source, 's') as noun, amount,
    (source = 'bills' or {{ is_kept('invoices') }})::integer as difference, 'no_document' as cause,
    case when source = 'invoices' and not {{ is_kept('invoices') }} then 'no_invoices' end as doubt
from lined
where not has_document

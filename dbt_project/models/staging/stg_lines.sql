select
    lines.entry_no,
    lines.line_no,
    entries.entry,
    lines.entry_date as date,
    lines.account,
    lines.debit_base - lines.credit_base as amount,
    case when lines.negated then -lines.credit_base else lines.debit_base end as debit,
    case when lines.negated then -lines.debit_base else lines.credit_base end as credit,
    lines.currency,
    lines.debit - lines.credit as own_amount,
    -- People often name the party or the document on one line of a voucher only.
    {% for column in ['party', 'document'] %}
        coalesce(lines.{{ column }}, (
            select min(others.{{ column }}) from {{ source('ledger', 'journal_lines') }} as others
            where others.org = lines.org and others.entry_no = lines.entry_no
            having min(others.{{ column }}) = max(others.{{ column }})
        )) as {{ column }},
    {% endfor %}
    lines.memo
from {{ source('ledger', 'journal_lines') }} as lines
inner join {{ ref('stg_entries') }} as entries on lines.entry_no = entries.entry_no
where {{ in_scope('lines.org') }}

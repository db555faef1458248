with lines as materialized (
    select p.entry_no, p.entry, p.date, p.document, p.amount, p.is_opening, a.role
    from {{ ref('int_postings') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    where {{ has_role('vat_input vat_output', 'p.account') }}
),

settled as materialized (select * from {{ ref('int_vat_settlements') }}),

settling as materialized (
    select * from lines
    where entry_no in (select settled.entry_no from settled where settled.input_settled + settled.output_settled > 0)
),

-- An entry that mirrors one of those undoes it, and has no invoice either.
mirrors as materialized (
    select entry_no, bool_or(settles) as settles, {{ entry_signature('candidates.entry_no') }} as signature
    from (
        select entry_no, true as settles from settling
        union all
        select entry_no, false as settles from lines
        where
            not is_opening and (role, -amount) in (select settling.role, settling.amount from settling)
            and not exists (
                select 1 from {{ ref('int_vat_records') }} as records where records.document = lines.document
            )
    ) as candidates
    group by entry_no
),

reversals as (
    select min(entry_no) filter (where not settles) as entry_no, min(entry_no) filter (where settles) as undoes
    from (select *, row_number() over (partition by signature, settles order by entry_no) as nth from mirrors) as m
    group by case when settles then signature else -signature end, nth
),

shares as (
    select
        lines.*,
        coalesce(case lines.role
            when 'vat_input' then settled.input_settled / nullif(settled.input_relieved, 0)
            else settled.output_settled / nullif(settled.output_relieved, 0)
        end, 0) as settled_share,
        case lines.role when 'vat_input' then lines.amount else -lines.amount end as signed
    from lines
    left join reversals on lines.entry_no = reversals.entry_no
    left join settled on coalesce(reversals.undoes, lines.entry_no) = settled.entry_no
)

select
    role, entry_no, entry, date, document, is_opening,
    null as party,
    {{ in_base('signed * (1 - settled_share)') }} as amount,
    {{ in_base('signed * settled_share') }} as settled
from shares

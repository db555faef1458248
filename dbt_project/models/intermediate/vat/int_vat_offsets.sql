with accounts as materialized (
    select code, role from {{ ref('stg_accounts') }} where role in ('vat_input', 'vat_output')
),

settled as materialized (select * from {{ ref('int_vat_settlements') }} where input_settled + output_settled > 0),

settling as materialized (
    select p.entry_no, p.amount, accounts.role from {{ ref('int_postings') }} as p
    inner join accounts on p.account = accounts.code
    where p.entry_no = any(array(select settled.entry_no from settled))
),

-- An entry that mirrors one of those undoes it, and has no invoice either.
mirrors as materialized (
    select entry_no, bool_or(settles) as settles, {{ entry_signature('candidates.entry_no') }} as signature
    from (
        select entry_no, true as settles from settling
        union all
        select entry_no, false as settles from {{ ref('int_unsettled_postings') }} as lines
        inner join accounts on lines.account = accounts.code
        where
            {{ has_role('vat_input vat_output', 'lines.account') }} and not is_opening
            and (role, -amount) in (select settling.role, settling.amount from settling)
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

vouchers as materialized (
    select settled.*, entry_no as voucher_no from settled
    union all
    select settled.*, reversals.entry_no as voucher_no from settled
    inner join reversals on settled.entry_no = reversals.undoes
)

select
    accounts.role, p.entry_no, p.line_no, p.entry, p.date, p.is_opening,
    {{ in_base("coalesce(p.amount * case accounts.role
        when 'vat_input' then v.input_settled / nullif(v.input_relieved, 0)
        else -v.output_settled / nullif(v.output_relieved, 0)
    end, 0)") }} as settled
from {{ ref('int_postings') }} as p
inner join accounts on p.account = accounts.code
inner join vouchers as v on p.entry_no = v.voucher_no
where p.entry_no = any(array(select vouchers.voucher_no from vouchers))

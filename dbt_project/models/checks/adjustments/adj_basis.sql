with catalogue as materialized (
    select coalesce(array_agg(reason), '{}') as reasons from {{ current_rows('reasons') }} as listed
    where applies_to = 'note'
),

judged as (
    select
        n.document as ref, n.party, n.date,
        n.base_total as amount,
        array_to_string(n.reasons, ', ') as reason,
        case
            when n.reasons is null and n.basis is null then 'no_reason_or_basis'
            when n.reasons is null then 'no_reason'
            when not n.reasons <@ (select catalogue.reasons from catalogue) then 'unknown_reason'
            -- A dash or "n/a" fills the column and supports nothing.
            when coalesce(n.basis, '') ~* '^[[:punct:][:space:]]*(n/?a|none)?$' then 'no_basis'
        end as cause
    from {{ ref('int_notes') }} as n
    where n.is_live and not n.is_carried_in
)

select *, case when cause is null then 0 else 1 end as difference from judged

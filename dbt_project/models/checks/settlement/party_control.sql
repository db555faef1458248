{% set sides = [
    ('payable', 'bills,payments,role:ap_control'),
    ('receivable', 'invoices,receipts,role:ar_control'),
] %}

with tied as (
    {% for side, inputs in sides %}
        select '{{ side }}' as side, * from ( -- noqa: ST09
            with ledger as materialized (select * from {{ ref('int_control_lines') }} where side = '{{ side }}'),

            records as materialized (select * from {{ ref('int_control_records') }} where side = '{{ side }}'),

            {{ tie('ledger', 'records', per_party=true) }}

            select * from tied
        ) as one_side
        where (select inputs @> '{ {{- inputs -}} }' from {{ ref('int_inputs') }})
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

judged as (
    select
        *,
        -- A later voucher may have moved the amount to the right party.
        sum(difference) over (partition by side, party) = 0 as party_ties,
        count(entry) over (partition by side) > 0
        and count(party) filter (where entry is not null) over (partition by side) = 0 as is_unnamed
    from tied
)

select
    ref, entry, date, side, recorded, expected, suspects, cause,
    coalesce(party, 'no party') as party,
    case when party_ties or is_unnamed then 0 else difference end as difference,
    case when is_unnamed then 'no_parties' else doubt end as doubt
from judged

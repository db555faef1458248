{% set ages = {'not_due': 'current', 'to_30': '1-30', 'to_60': '31-60', 'to_90': '61-90', 'over_90': 'over 90'} %}

with items as (
    {% for side, model in [('receivable', 'ar_outstanding'), ('payable', 'ap_outstanding')] %}
        select
            '{{ side }}' as side, cause, age, due_date, unexplained,
            coalesce(nullif(party, 'no party'), '') as party,
            case when cause in ('advance', 'journal_advance') then -advance else amount end as amount
        from {{ ref(model) }}
        where cause is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

aged as (
    select
        side, party,
        {% for column, age in ages.items() %}
            {{ in_base("coalesce(sum(amount) filter (where age = '" ~ age ~ "'), 0)") }} as {{ column }},
        {% endfor %}
        {{ in_base('coalesce(sum(amount) filter (where age is null), 0) + coalesce(sum(unexplained), 0)') }}
            as not_aged,
        {{ in_base('coalesce(sum(amount), 0) + coalesce(sum(unexplained), 0)') }} as total,
        {{ in_base('coalesce(sum(unexplained), 0)') }} as unexplained,
        bool_or(age is not null and due_date is null and amount > 0) is true as lacks_due_dates,
        case
            when bool_or(due_date is not null) or bool_or(age is not null and amount > 0) is not true
                then {{ in_base("coalesce(sum(amount) filter (where cause = 'overdue'), 0)") }}
        end as overdue
    from items
    group by side, rollup (party)
)

select aged.*, parties.name
from aged
left join {{ ref('stg_parties') }} as parties on aged.party = parties.party
where aged.party is null or (0, 0, 0, 0, 0, 0) <> (aged.{{ ages | join(', aged.') }}, aged.not_aged)

{% set since = "(select (" ~ period_start() ~ " - interval '2 months')::date)" %}
{% set postings %}
    select * from {{ ref('int_postings') }} where date >= {{ since }}
    union all
    select * from {{ ref('int_occasional_postings') }} where date < {{ since }} and {{ within_a_year('date') }}
{% endset %}

{{ voucher_totals(postings) }}

{#- Gives each check and audit rule a view, <name>__result: one row per instance, with its status,
    value and evidence. `dbt test` reads that, and a sweep its parts, so they agree. <name>__gate
    chooses among the parts: __own over the check's rows, __fed over those of the models that tie
    exported reports, or else __idle. docs/developers/writing-checks.md describes the YAML. -#}
{% macro create_result_view() %}
{%- set meta = model.config.meta -%}
{%- set gate = gate_of(meta, model.fqn[-2]) -%}
{%- set feeders = [] -%}
{%- for name in meta.get('fed_by', []) %}{% do feeders.append(ref(name)) %}{% endfor -%}
{%- set own = result_rows(
    meta, this, columns_of(this), 'runs, false as is_fed, null::text as instance, wanting as missing'
) -%}

create or replace view {{ part_of(this, 'gate') }} as {{ gate }};

create or replace view {{ part_of(this, 'idle') }} as
select null::text as instance, status, 0::numeric as value, 0::numeric as remainder, 0::numeric as at_stake,
    0::bigint as examined, 0::bigint as listed, applies, false as is_warning, 0::numeric as unexplained,
    '{}'::text[] as agreed, missing, moot, '[]'::jsonb as evidence, '[]'::jsonb as doubts, is_fed
from {{ part_of(this, 'gate') }} where not (runs or is_fed);

create or replace view {{ part_of(this, 'own') }} as {{ own }};

{% if feeders -%}
create or replace view {{ part_of(this, 'fed_rows') }} as {{ fed_rows(feeders, meta.get('code', model.name)) }};

create or replace view {{ part_of(this, 'fed') }} as {{ result_rows(
    dict(meta, subject='ref'), part_of(this, 'fed_rows'), ['doubt', 'severity', 'amount', 'unexplained'],
    "is_fed as runs, is_fed, case when runs then 'exports' end as instance, fed_wanting as missing"
) }};
{%- endif %}

-- A function, so that a part is planned only if it runs.
create or replace function {{ result_of(this) }}() returns setof {{ part_of(this, 'idle') }}
language plpgsql stable as $$
declare
    gate record;
begin
    select runs, is_fed into strict gate from {{ part_of(this, 'gate') }};
    {%- for part, condition in [('idle', 'not (gate.runs or gate.is_fed)'), ('own', 'gate.runs')]
        + [('fed', 'gate.is_fed')] * (feeders | length > 0) %}
    if {{ condition }} then
        return query select * from {{ part_of(this, part) }};
    end if;
    {%- endfor %}
end $$;

create or replace view {{ result_of(this) }} as select * from {{ result_of(this) }}()
{% endmacro %}

{#- The rows that several models hand to one check. A model with a `feeds` column says which. -#}
{% macro fed_rows(feeders, code) -%}
    {%- for feeder in feeders %}
        {%- set columns = columns_of(feeder) %}
        select ref, cause, to_jsonb(m) - 'feeds' as _facts,
        {%- for name, otherwise in [
            ('difference', '0'), ('amount', '0'), ('unexplained', '0'), ('doubt', 'null::text'), ('severity', "'error'")
        ] %}
            {{ name if name in columns else otherwise ~ ' as ' ~ name }}{{ ',' if not loop.last }}
        {%- endfor %}
        from {{ feeder }} as m {{ "where '" ~ code ~ "' = any(feeds)" if 'feeds' in columns }}
        {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{% macro result_rows(meta, rows, columns, gate_columns) %}
{%- set base_places = company('minor_units') -%}
{%- set own_places = minor_units_of('r.currency') -%}
{%- set explainable = meta.get('kind') == 'explainable' -%}
{%- set counted = meta.get('unit') == 'count' -%}
{%- set places = own_places if 'currency' in columns else base_places -%}
{%- set rate = 'coalesce(r.rate, 1)' if 'rate' in columns else '1' -%}
{%- set instance = 'r.instance' if 'instance' in columns else "''" -%}
{%- set figure = 'r.amount' if explainable else 'r.difference' -%}
{%- set quiet = [figure ~ ' = 0'] + ['r.cause is null'] * explainable
    + ['r.doubt is null'] * ('doubt' in columns) + ['r.unexplained = 0'] * ('unexplained' in columns) -%}
{%- set subject = 'r.' ~ meta.get('subject', 'ref') ~ '::text' -%}

with gates as materialized (
    select {{ gate_columns }} from {{ part_of(this, 'gate') }}
),

-- A doubt about one record must not keep the finding on another open.
watched as materialized (
    select coalesce(subject, ref) as subject from register.findings
    where {{ in_scope() }} and rule = '{{ meta.get('code', model.name) }}' and cleared_at is null
),

-- Nearly every row agrees, and only has to be counted. Its other columns are never worked out.
sifted as materialized (
    select {{ instance }}::text as _instance,
        {{ places if 'currency' in columns else 0 }} as _places,
        {{ 'r.stands_for' if 'stands_for' in columns else 1 }} as _records,
        {%- if 'doubt' in columns %}
        case when exists (select from watched) and {{ subject }} in (select subject from watched) then {{ subject }} end
        {%- else %}
        null::text
        {%- endif %} as _watched,
        case when ({{ quiet | join(' and ') }}) is not true then r end as suspect
    from {{ rows }} as r
    where (select runs from gates)
),

examined as materialized (
    select r.*,
        {{ instance }}::text as _instance,
        {{ 'r.doubt' if 'doubt' in columns else 'null' }}::text as _doubt,
        {{ subject }} as _subject,
        {{ rate }} as _rate,
        round({{ figure }}::numeric, {{ 0 if counted else places }}) as _figure,
        round({{ 'r.unexplained' if 'unexplained' in columns else 0 }}::numeric, {{ places }}) as _unexplained
    from (select (suspect).* from sifted where suspect is distinct from null) as r
),

-- A figure that came out null was not verified, whatever the check meant to say.
judged as not materialized (
    select *, coalesce(_doubt, case when _figure is null then 'no_figure' end) as _reason,
        {{ 'cause is not null' if explainable else '_figure <> 0' }} as _listed,
        {%- if counted %}
        {{ 'coalesce(abs(amount), 0)' if 'amount' in columns else 0 }} as _at_stake
        {%- else %}
        round(greatest(abs(_figure), abs(_unexplained)) * _rate, {{ base_places }}) as _at_stake
        {%- endif %}
    from examined
),

parts as (
    select _instance, (_reason is null or _listed)::integer as examined, _listed, _reason,
        {{ 'severity' if 'severity' in columns else "'" ~ meta.get('severity', 'error') ~ "'" }} = 'warning'
            as is_warning,
        -- An instance keeps its own currency. Rows in mixed currencies add up in the base.
        {{ '' if explainable else 'abs' }}({{ '_figure' if counted or 'instance' in columns else 'round(_figure * _rate, ' ~ base_places ~ ')' }}) as value,
        _unexplained, _at_stake
    from judged
    union all
    {%- set quiet_places = '_places' if 'currency' in columns else base_places %}
    select _instance, sum(_records), false, null, null,
        round(0, {{ 0 if counted else quiet_places if 'instance' in columns else base_places }}),
        round(0, {{ quiet_places }}), null
    from sifted where suspect is not distinct from null group by _instance, _places
),

totals as (
    select _instance, sum(examined)::bigint as examined,
        count(*) filter (where _listed) as listed,
        count(_reason) as doubted,
        bool_and(is_warning) filter (where _listed) as is_warning,
        sum(value) as value,
        sum(_unexplained) as remainder,
        sum(abs(_unexplained)) as unexplained,
        sum(_at_stake) filter (where _listed) as at_stake
    from parts group by _instance
),

samples as (
    select _instance,
        jsonb_agg(to_jsonb(j) - 'stands_for' order by _nth) filter (where _listed) as evidence,
        jsonb_agg(to_jsonb(j) order by _nth) filter (where _reason is not null) as doubts
    from (
        select *, row_number() over (
            partition by _instance, _listed order by _at_stake desc, ref, _figure, cause
        ) as _nth
        from judged where _listed or _reason is not null
    ) as j
    where _nth <= 200 or current_setting('tieout.lists_all', true) = 'true' group by _instance
)

select coalesce(nullif(totals._instance, ''), gates.instance) as instance,
    case
        when {{ not explainable }} and listed > 0 then 'break'
        when cardinality(missing) > 0 or doubted > 0 then 'inconclusive'
        when examined is null then 'not_applicable'
        else '{{ 'reported' if explainable else 'pass' }}'
    end as status,
    coalesce(value, 0) as value, coalesce(remainder, 0) as remainder,
    coalesce(at_stake, 0)::numeric as at_stake,
    coalesce(examined, 0) as examined, coalesce(listed, 0) as listed, true as applies,
    coalesce(is_warning, false) as is_warning, coalesce(unexplained, 0) as unexplained,
    case when doubted > 0 then array(
        select _watched from sifted where _watched is not null and sifted._instance = totals._instance
        group by _watched having bool_and(suspect is not distinct from null)
    ) else '{}' end as agreed,
    missing, null::text as moot, coalesce(evidence, '[]') as evidence, coalesce(doubts, '[]') as doubts, is_fed
from gates
left join (totals left join samples on totals._instance = samples._instance) on true
where runs
{% endmacro %}

{% macro columns_of(relation) -%}
    {{ return(adapter.get_columns_in_relation(relation) | map(attribute='name') | list if execute else []) }}
{%- endmacro %}

{% macro part_of(relation, part) -%}
    {{ relation.schema }}.{{ relation.identifier }}__{{ part }}
{%- endmacro %}

{% macro result_of(relation) -%}
    {{ part_of(relation, 'result') }}
{%- endmacro %}

{#- dbt's own drops views with cascade, which deadlocks on two threads. Each version of the
    project has a schema to itself, so a view's columns never have to change. -#}
{% materialization view, adapter='postgres' %}
    {% call statement('main') %}
        create or replace view {{ this }} as {{ sql }}
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}

{#- A view that many checks read. It reaches its rows through a function, which PostgreSQL inlines,
    and which finds <name>__rows on the search path. A sweep works those rows out once, into a
    temporary table of that name, and any other session reads the view of that name. -#}
{% materialization shared, adapter='postgres' %}
    {% set rows = this.replace_path(identifier=this.identifier ~ '__rows') %}
    {% call statement('main') %}
        create or replace view {{ rows }} as {{ sql }};
        create or replace function {{ this }}() returns setof {{ rows }}
        language sql stable as 'select * from {{ rows.identifier }}';
        create or replace view {{ this }} as select * from {{ this }}()
    {% endcall %}
    {{ adapter.commit() }}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}

{#- A table that holds every company's rows. <name>__build() replaces those of the company in scope,
    in one statement. dbt calls it, and so does a sweep, which cannot wait for dbt to start. -#}
{% materialization per_company, adapter='postgres' %}
    {% set rows = this.replace_path(identifier=this.identifier ~ '__rows') %}
    {% set build = this.replace_path(identifier=this.identifier ~ '__build') %}
    {% call statement('main') %}
        create or replace view {{ rows }} as {{ sql }};
        create table if not exists {{ this }} as select null::text as org, * from {{ rows }} with no data;
        create index if not exists {{ this.identifier }}_by_company
        on {{ this }} (org, {{ model.config.meta.indexed_by }});
        create or replace function {{ build }}() returns void language sql as $$
            select pg_advisory_xact_lock(hashtextextended('tieout {{ this.identifier }} ' || ledger.scoped_org(), 0));
            delete from {{ this.include(database=false) }} where {{ in_scope() }};
            insert into {{ this.include(database=false) }}
            select current_setting('tieout.org'), * from {{ rows.include(database=false) }}
        $$;
        select {{ build }}() where current_setting('tieout.org', true) <> ''
    {% endcall %}
    {{ adapter.commit() }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}

{#- A test's statements all see one state of the book. -#}
{% materialization test, adapter='postgres' %}
    {% call statement('main', fetch_result=True) %}
        set transaction isolation level repeatable read, read only;
        {{ get_test_sql(
            sql, config.get('fail_calc'), config.get('warn_if'), config.get('error_if'), config.get('limit')
        ) }}
    {% endcall %}
    {{ return({'relations': []}) }}
{% endmaterialization %}

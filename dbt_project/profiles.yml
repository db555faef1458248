# `tieout dbt` sets these variables, and `tieout dbt-env` prints them for use with plain dbt.
tieout:
  target: book
  outputs:
    book:
      type: postgres
      host: "{{ env_var('PGHOST', 'localhost') }}"
      port: "{{ env_var('PGPORT', '5432') | as_number }}"
      user: "{{ env_var('PGUSER', 'tieout') }}"
      password: "{{ env_var('DBT_ENV_SECRET_PASSWORD', '') }}"
      dbname: "{{ env_var('PGDATABASE', 'tieout') }}"
      schema: "{{ env_var('TIEOUT_CHECKS_SCHEMA', 'checks') }}"
      threads: 2

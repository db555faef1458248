"""The dbt project as Dagster assets, partitioned by company and month."""

"""The dbt project: running dbt, deploying its views, and the checks that its manifest lists."""

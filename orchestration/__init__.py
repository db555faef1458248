"""What runs the ledger and its checks: database, import, sweep, Dagster, command line."""

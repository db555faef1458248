"""The ledger of all accounts, which stands in for a journal."""

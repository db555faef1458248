"""What every business area uses: the calendar, master data, the ledger, the bank and the stock."""

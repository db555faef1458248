models:
  - name: result_not_closed
    description: >-
      Income and expense that were not closed to the month's result, in a book that closes them.
    config:
      meta:
        severity: error
        monthly: true
        messages:
          month_not_closed: >-
            {month} has no closing entry, which earlier months have, and leaves balances on
            {accounts}. Run the closing entries.
          accounts_left: >-
            {month} leaves {amount} on {accounts} after the closing entry {closing_entry}. Run the
            closing entries again.
          voucher_left: >-
            {month} leaves {amount} on {accounts} after the closing entry {closing_entry}, which is
            what voucher {entry} put there. Run the closing entries again.
          result_not_carried: >-
            {month} leaves its result of {amount} on {accounts}. Carry it to retained earnings.
    data_tests: [must_be_zero]

models:
  - name: stated_balance_differs
    description: >-
      Each account's opening, turnover and closing against the source's own trial balance. Agreement
      proves that the export was complete.
    config:
      meta:
        severity: error
        applies_to: [stated_balances]
        messages:
          not_stated: >-
            Account {ref} holds {recorded} on {to_date}, and the source's trial balance does not
            list it. Export both again for the same dates.
          opening_differs: >-
            The source opens account {ref} on {from_date} at {opening_gap} more than the journal
            gives. An earlier voucher is missing or was changed: export the earlier months again.
          closing_differs: >-
            The source closes account {ref} at {expected} on {to_date}, but its opening and the
            journal give {recorded}. Look in the source for vouchers worth {amount} that the export
            left out.
          turnover_differs: >-
            Account {ref} closes as stated on {to_date}, but the source has {debit_gap} more debits
            and {credit_gap} more credits than the journal. Export the journal again in full.
    data_tests: [must_be_zero]

models:
  - name: bank_names_another_party
    description: >-
      Receipts and payments that are booked on one party, where the bank's line names another.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          named: >-
            Voucher {entry} of {date} settles {amount} with {party}, but the bank's line names
            {other_party} ({description}). Unless one paid for the other, correct the voucher's
            party.
          cited: >-
            Voucher {entry} of {date} settles {amount} with {party}, but the bank's line cites
            invoices of {other_party} for just that sum ({description}). Correct the voucher's
            party.
    data_tests: [must_be_zero]

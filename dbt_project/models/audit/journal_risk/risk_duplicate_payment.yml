models:
  - name: risk_duplicate_payment
    description: >-
      Payments that repeat an earlier one to the same payee, with no second bill.
    config:
      meta:
        severity: warning
        messages:
          more_than_billed: >-
            Voucher {entry} of {date} pays {amount} to {payee}, as {earlier_entry} did on
            {earlier_date}. That amount was billed {times_billed:plain} time(s) and paid
            {times_paid:plain} times. If it was paid twice, ask for it back.
          repeated: >-
            Voucher {entry} of {date} pays {amount} to or for {payee}, as {earlier_entry} did on
            {earlier_date}, and no bill explains both. Check that it was not paid or keyed twice.
    data_tests: [must_be_zero]

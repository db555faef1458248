models:
  - name: risk_round_amount
    description: >-
      Large round vouchers with no VAT, other than funding, transfers, debts and advances paid by
      bank, and recurring sums.
    config:
      meta:
        severity: warning
        messages:
          round: >-
            Voucher {entry} of {date} debits {debit_account} and credits {credit_account} with
            exactly {amount}, which is large and round for this book. Ask what the figure rests on.
    data_tests: [must_be_zero]

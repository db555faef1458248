models:
  - name: loan_payment_misposted
    description: >-
      Interest that is debited to a loan, and principal that is debited to finance costs.
    config:
      meta:
        severity: error
        monthly: true
        messages:
          interest: >-
            Voucher {entry} of {date} debits {amount} to the loan account {account}, but it pays
            interest ({text}). Debit finance costs, or the interest that was accrued.
          principal: >-
            Voucher {entry} of {date} charges {amount} to account {account}, but it repays principal
            ({text}). Debit the loan account.
          no_interest: >-
            Voucher {entry} of {date} debits {amount} to the loan account {account}, and the month
            has no interest cost. If it pays interest, move that to finance costs.
    data_tests: [must_be_zero]

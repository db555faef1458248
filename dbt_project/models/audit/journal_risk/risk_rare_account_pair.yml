models:
  - name: risk_rare_account_pair
    description: >-
      Vouchers whose two main accounts seldom meet in this book, and not in ordinary trade.
    config:
      meta:
        severity: warning
        messages:
          rare_pair: >-
            Voucher {entry} of {date} debits {debit_account} and credits {credit_account}, for
            {amount}. That pair is in {times:plain} of the book's {entry_count:plain} vouchers.
            Check the accounts against its papers.
    data_tests: [must_be_zero]

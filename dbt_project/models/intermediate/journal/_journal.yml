models:
  - name: int_journal_accounts
    description: One row per account, with its class, which is its role or something finer.
    data_tests:
      - one_row_per: {arguments: {key: [code]}}
  - name: int_journal_norms
    description: One row, with where the period lies in its year and the journal rules' thresholds.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_account_balances
    description: >-
      One row per account that was used, with its balance as the book, the year and the period
      open, and at the period end. It is disputed if the source's trial balance says otherwise.
    data_tests:
      - one_row_per: {arguments: {key: [code]}}
  - name: int_recent_vouchers
    description: >-
      One row per voucher of int_journal_vouchers that is of the period and the two months before
      it, or is occasional and of the last year.
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_journal_vouchers
    description: >-
      One row per voucher, with what it debits to each kind of account. Two that mirror each other
      have opposite signatures.
    config: {meta: {carried: true}}
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_invoice_vouchers
    description: >-
      One row per voucher that books a purchase or a sale, or per invoice if every line cites one. A
      return or a reversal is negative.
    config: {meta: {carried: true}}
  - name: int_journal_invoices
    description: >-
      One row per invoice of int_invoice_vouchers in the period and the year before it, and whether
      a list from the tax portal covers its day.
  - name: int_cash_purchases
    description: >-
      One row per voucher that claims input VAT on a purchase, and is dated or paid in cash in the
      period. `barred` is the VAT that may not be claimed, because one invoice, or one seller's
      invoices of one day, reached the threshold and were paid in cash.
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_monthly_entries
    description: >-
      One row per voucher and kind of monthly cost that it charges, in the period and the three
      months before. A voucher that was reversed in its month is left out.
    data_tests:
      - one_row_per: {arguments: {key: [entry_no, kind]}}
  - name: int_bank_texts
    description: One row per bank posting of the period that has its own statement line, with that line's text.
  - name: int_party_vouchers
    description: One row per voucher, party, document and side of a trade debt in the journal.
    config: {meta: {carried: true}}
  - name: int_party_reports
    description: One row per voucher, party and side of a trade debt that an exported report gives.
  - name: int_party_moves
    description: >-
      One row per voucher, party, document and side on a trade debt, positive where the debt grows.
      If the journal names no parties, they come from the debt reports.
  - name: int_bank_payers
    description: >-
      One row per receipt from a customer or payment to a supplier, with the parties and the numbers
      that its statement line names.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}

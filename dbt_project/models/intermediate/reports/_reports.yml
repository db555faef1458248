models:
  - name: int_statement_forms
    description: One row, naming the forms that this book's statements are laid out on.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_statement_accounts
    description: >-
      One row per account, with its line in the statements. One that fits no line goes by its type.
    data_tests:
      - one_row_per: {arguments: {key: [account]}}
  - name: int_result_months
    description: One row per account, month and kind of int_result_postings.
    config: {meta: {carried: true}}
  - name: int_result_postings
    description: One row per posting on an account of the result, and whether it earns or only closes.
    config: {meta: {carried: true, indexed_by: [account]}}
  - name: int_statement_postings
    description: >-
      One row per posting up to the period's end. `is_earned` is income or expense, and not its
      closing.
  - name: int_statement_dates
    description: One row, with the days that the statements run from and to.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_return_vouchers
    description: >-
      One row per voucher of the span, with its sales, purchases and VAT, from the journal alone.
  - name: int_return_span
    description: One row, with the days of the span that the book holds, and whether it files by quarter.
  - name: int_filed_return
    description: One row per box of the VAT return that was filed for the span, or of its returns together.
  - name: int_vat_credit
    description: One row, with the VAT credit that the ledger's earlier periods leave unused.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_return_figures
    description: >-
      One row, with the span's sales, purchases and VAT, and what the book hides of them.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_charge_accounts
    description: >-
      One row per asset or prepayment that has been charged, with the accounts of its last charge,
      and one per role with no document, with the only accounts that the book has ever used for it.
    data_tests:
      - one_row_per: {arguments: {key: [role, document]}}
  - name: int_charges_due
    description: >-
      One row per asset or prepayment whose tie shows a charge that is not yet booked, or one with no
      document where the tie could only be made in total.

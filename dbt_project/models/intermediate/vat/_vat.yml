models:
  - name: int_bill_claims
    description: One row per live bill, with how it was paid and the VAT that was posted for it.
  - name: int_invoice_runs
    description: >-
      One row per unbroken run of a month's invoice numbers in one serial, with its documents in
      order.
    config: {meta: {carried: true}}
  - name: int_invoice_numbers
    description: >-
      One row per issued invoice number. A row may stand for several that follow each other, and
      then has the first number and the last document.
  - name: int_input_vat
    description: One row per live bill with VAT, with what is claimed and what the law bars.
  - name: int_vat_settlements
    description: >-
      One row per voucher that takes VAT off its account. Offsets, refunds and payments to the tax
      office have no invoice, and are known by their shape.
    config: {meta: {carried: true}}
  - name: int_vat_offsets
    description: >-
      One row per VAT line of a voucher that offsets, pays or refunds VAT, or undoes one that did,
      with the part that it settles.
  - name: int_unsettled_vat
    description: One row of int_vat_lines per line of a voucher that is not settled.
  - name: int_vat_days
    description: One row per side and day of int_vat_lines, with the opening balances apart.
  - name: int_vat_lines
    description: >-
      One row per line on the VAT accounts, split into what documents explain and what was offset or
      paid.
  - name: int_vat_records
    description: >-
      One row per row of a document, or cancellation of it, with what it should put on its VAT
      account.
  - name: int_uncited_vat
    description: One row per voucher with input VAT that cites no document.
    config: {meta: {carried: true}}
  - name: int_vat_vouchers
    description: One row per entry with input VAT that cites no document.
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_replacements
    description: >-
      One row per row of a bill or invoice that replaces a cancelled one, with its date. The
      cancellation's reason ends with the new number, or else it has the new row's date and party.
    data_tests:
      - one_row_per: {arguments: {key: [source, record_no]}}
  - name: int_vat_arithmetic
    description: >-
      One row per live row of a bill or invoice, with its VAT and total worked out again. One slip
      can spoil both sums, so the larger gap counts, not the two together.
  - name: int_vat_by_rate
    description: One row per VAT account and rate, with the period's VAT on documents.
    data_tests:
      - one_row_per: {arguments: {key: [role, rate_name]}}

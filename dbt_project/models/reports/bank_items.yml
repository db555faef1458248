models:
  - name: bank_items
    description: >-
      Each voucher line on a bank account and each statement line, with whether it is unmatched and
      the saved match that holds it.

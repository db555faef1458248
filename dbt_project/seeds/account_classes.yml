seeds:
  - name: account_classes
    description: >-
      Statutory accounts that have no role, and that the group checks must still know: debts in
      money, and the funds that profit is set aside to.
    config:
      column_types: {prefix: text}

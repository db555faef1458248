models:
  - name: item_catalog
    description: >-
      Lines, receipts, orders, counts and stock moves with an unknown item or another unit, and
      stock with a value whose item has no inventory account.
    config:
      meta:
        code: ITEM-CATALOG
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        unit: count
        needs: [items, stock_moves|bill_lines|invoice_lines|goods_receipts|purchase_orders]
        accounts: [inventory]
        reports: ["stock_summary|stock_ledger"]
        usual_cause: >-
          A new item that was not added to the list, or a quantity in rolls for an item kept in
          metres.
        messages:
          unknown_item: >-
            The {noun} {ref} names item {item}, which is not in the items table. Add it, or correct
            the code.
          other_unit: >-
            The {noun} {ref} has {item} in {unit}, but that item is kept in {own_unit}. Convert the
            quantity.
          not_stocked: >-
            The stock move {ref} gives {item} a value, but that item has no inventory account. Give
            it one in the items table.
    data_tests: [must_be_zero]

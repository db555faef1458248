# Items, the purchase cycle line by line, and the stock ledger.

roles:
  inventory: Materials, tools and goods in stock
  grni: Goods received and not yet billed
  landed_cost: Freight and duty waiting to be spread over goods receipts
  cogs: Cost of sales

tables:
  items:
    help: Materials, tools and products.
    key: [item]
    master: true
    cumulative: true
    fields:
      item: &item [required, text, "The item's code."]
      name: [blankable, text, "Its name."]
      unit: [required, text, "The unit that it is counted in."]
      account: [blankable, text, "Its inventory account; blank if it is not stocked."]

  purchase_orders:
    help: What was ordered, one row per order and item. List those still open when the book starts
      too.
    key: [document, item]
    fields:
      document: [required, text, "The order's number."]
      date: [required, date, "Its date."]
      party: [required, text, "The supplier."]
      item: *item
      quantity: [required, number, "How many."]
      price: [required, number, "Price per unit before VAT."]
      amount: [optional, money, "Quantity times price, as the order prints it."]
      currency: [optional, currency, "Currency of the price, if foreign."]
      unit: &unit [optional, text, "The unit, which must be the item's own."]

  goods_receipts:
    help: What the warehouse received, one row per receipt and item. List those still unbilled when
      the book starts too, at their own dates.
    key: [document, item]
    fields:
      document: common
      date: [required, date, "When the goods arrived."]
      party: [required, text, "The supplier."]
      purchase_order: [blankable, text, "The order; blank if bought without one."]
      item: *item
      quantity: [required, number, "How many."]
      value: [required, money, "What they were taken in at, in the base currency."]
      unit: *unit

  bill_lines:
    help: The lines of each bill. A bill whose kind is goods, materials or tools must have them.
    key: [document, item]
    fields:
      <<: &line
        document: [required, text, "The bill."]
        date: [required, date, "Its date."]
        item: [blankable, text, "The item; blank for a service or a lump sum."]
        quantity: [blankable, number, "How many; blank for a lump sum."]
        price: [blankable, number, "Price per unit before VAT, as printed."]
        amount: [required, money, "The line before VAT, in its document's currency."]
        discount: [optional, money, "The discount already taken off the amount."]
        unit: *unit
      purchase_order: [optional, text, "The order that it bills."]
      goods_receipt: [optional, text, "The receipt that it bills; else the oldest unbilled."]
      price_approved_by: [optional, text, "Who accepted a price other than the order's."]
      cost_type: [optional, word, "For a service: what kind of cost it is (see cost_types)."]
      production_order: [optional, text, "The order that a service is for."]

  invoice_lines:
    help: The lines of each sales invoice.
    key: [document, item]
    fields:
      <<: *line
      document: [required, text, "The invoice."]

  stock_moves:
    help: The stock ledger, one row per document, item and location. The kind gives the direction,
      so figures are positive, and a negative row undoes a move.
    key: [document, item, kind, location]
    fields:
      document: [required, text, "As the journal cites it: the goods receipt for a purchase, the
        invoice for a sale, the note for a return, the count for a surplus or shortage, the bill or
        declaration for cost added."]
      date: [required, date, "When. Opening rows take the day before the book starts."]
      item: *item
      # The kinds before issue bring stock in, and the others take it out.
      kind: [required, word, "Issue is to production and output from it. Expense is any other use.
        Cost added (freight, duty, a price difference) has a value and no quantity.",
        [opening, purchase, output, customer_return, production_return, transfer_in, surplus,
        cost_added, issue, sale, supplier_return, transfer_out, shortage, expense]]
      quantity: [blankable, number, "How many."]
      value: [required, money, "At what cost, in the base currency."]
      location: &location [optional, text, "The warehouse, if there are several."]
      unit: *unit
      production_order: [optional, text, "For an issue, its return, or output."]

  stock_counts:
    help: What was counted at the end of a day.
    key: [document, item, location]
    fields:
      document: [required, text, "The count sheet."]
      date: [required, date, "The day of the count."]
      item: *item
      quantity: [required, number, "How many were there."]
      location: *location

  landed_costs:
    help: How freight and duty were spread over goods receipts, in the base currency.
    key: [document, goods_receipt, item]
    fields:
      document: [required, text, "The freight bill or the customs declaration."]
      date: [required, date, "When it was spread."]
      goods_receipt: [required, text, "The receipt that bears it."]
      item: *item
      amount: [required, money, "That item's share."]

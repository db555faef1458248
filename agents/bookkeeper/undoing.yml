# What reversing or replacing a posting does with the rows that it wrote, table by table.

# These count until they are cancelled, and those that follow them do too.
cancelled: [bills, invoices, notes, payments, receipts]
following: [bill_lines, invoice_lines, note_lines, allocations, cancellations]

# Other documents may use these by now.
shared: [settings, accounts, parties, items, rails, reasons, approvers, group_members, employees]

# From a later month, a row is undone by one with these columns negated.
negated:
  stock_moves: [quantity, value]
  goods_receipts: [quantity, value]
  landed_costs: [amount]
  production_costs: [amount]
  floats: [amount]
  loan_movements: [amount]
  obligations: [amount]
  dividends: [amount, tax]
  customs: [vat, duty]
  contractor_tax: [vat, cit]
  factoring: [amount, advance, fee, holdback]

# Those of them that a replacement negates for the invoice that it replaces.
replaced: [stock_moves, landed_costs, production_costs, goods_receipts]

# For each table, the columns of others that cite its first key.
cited_by:
  bills: {notes: original, stock_moves: document, goods_receipts: document}
  invoices: {notes: original, stock_moves: document, goods_receipts: document, factoring: invoice}
  stock_moves: {stock_moves: document}
  goods_receipts: {bill_lines: goods_receipt, landed_costs: goods_receipt}
  purchase_orders: {goods_receipts: purchase_order, bill_lines: purchase_order}
  production_orders: {stock_moves: production_order, production_costs: production_order,
    timesheets: production_order}
  facilities: {loan_movements: facility, factoring: facility}
  contracts: {payslips: employee}

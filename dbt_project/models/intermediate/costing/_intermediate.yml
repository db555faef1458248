models:
  - name: int_costing_lines
    description: >-
      Postings on the costing roles, with their production order, and whether their voucher closes
      the result.
  - name: int_document_lines
    description: The lines of live bills and invoices, and lines that have no document.
  - name: int_lined_documents
    description: One row per bill, invoice or note, over all its VAT rates.
  - name: int_order_movements
    description: What the sub-ledgers charge to each order, or relieve it of.
  - name: int_receipt_accruals
    description: >-
      What is owed for goods receipts until they are billed, credit positive, under the number that
      the journal cites. `role` is the account that holds it, or null if that is unknown.
  - name: int_receipt_matches
    description: >-
      One row per bill line and receipt that it bills, and one with no receipt for any excess.
      `value` is at the receipt's cost and `billed` at the bill's, both in the base currency.
  - name: int_shipments
    description: Quantity invoiced beside quantity shipped, per invoice and item.

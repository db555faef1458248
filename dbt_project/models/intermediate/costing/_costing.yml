models:
  - name: int_received_items
    description: One row per item that any goods receipt names, settled or not.
  - name: int_unsettled_moves
    description: One row per stock move whose document is not settled.
  - name: int_cost_balance_lines
    description: One row per line of int_costing_lines on an account that is tied by its balance.
    config: {meta: {carried: true, indexed_by: [role]}}
  - name: int_cost_document_lines
    description: >-
      One row per line of int_costing_lines on an account that is tied by document, unless that is
      settled.
  - name: int_closings
    description: One row per voucher that moves the result or retained earnings.
  - name: int_costing_lines
    description: >-
      One row per posting on a costing role, with its production order, and whether its voucher
      closes the result.
  - name: int_document_lines
    description: One row per line of a live bill or invoice, or line that has no document.
  - name: int_lined_documents
    description: One row per bill, invoice or note, over all its VAT rates.
    data_tests:
      - one_row_per: {arguments: {key: [source, document]}}
  - name: int_order_movements
    description: One row of int_production_moves per movement of an order that no lock has settled.
  - name: int_production_documents
    description: >-
      One row of int_production_moves per movement of a document that no lock has settled.
  - name: int_order_lines
    description: One row of int_cost_balance_lines per line that names no settled order.
  - name: int_unsettled_costs
    description: One row of int_cost_balance_lines per line of a voucher that no lock has settled.
  - name: int_unabsorbed_costs
    description: One row per cost that goes straight to cost of sales, and that no lock has settled.
  - name: int_production_moves
    description: One row per stock move or cost that charges a production order, or relieves it.
  - name: int_receipt_accruals
    description: >-
      One row per rise or fall in what is owed for a goods receipt until it is billed, credit
      positive, under the number that the journal cites. `role` is the account that holds it, or
      null if that is unknown.
  - name: int_receipt_matches
    description: >-
      One row per bill line and receipt that it bills, and one with no receipt for any excess.
      `value` is at the receipt's cost and `billed` at the bill's, both in the base currency.
  - name: int_shipments
    description: One row per invoice and item, with the quantities invoiced and shipped.
    data_tests:
      - one_row_per: {arguments: {key: [document, item]}}
  - name: int_stock_days
    description: One row per item, location and day on which stock moved.
    config: {meta: {carried: true}}
    data_tests:
      - one_row_per: {arguments: {key: [item, location, date]}}
  - name: int_stock_months
    description: >-
      One row per item and month of int_stock_spans, with what the averages of later returns need.
    config: {meta: {carried: true}}
  - name: int_span_totals
    description: >-
      One row per item and span, with what came in and went out. `date` is the span's first day.
    config: {meta: {carried: true}}
  - name: int_unsettled_issues
    description: One row of int_issue_averages per issue that no lock has settled.
  - name: int_issue_averages
    description: One row per issue of an item, with what its average cost comes to.
    config: {meta: {carried: true}}
  - name: int_stock_spans
    description: >-
      One row per document, item, kind and span of the stock moves other than transfers. A span is a
      month for a periodic average, and a day for a moving one.
    config: {meta: {carried: true, indexed_by: [is_return]}}
    data_tests:
      - one_row_per: {arguments: {key: [item, document, kind, span]}}
  - name: int_stock_returns
    description: >-
      One row per move whose cost comes from other moves and enters the average: returns, surpluses,
      moves that are undone in a later span, and transfers whose legs do not cancel.
  - name: int_return_sources
    description: >-
      One row per return, with the unit costs of the sale, issues or purchase that it takes back.
    data_tests:
      - one_row_per: {arguments: {key: [record_no]}}
  - name: int_known_averages
    description: One row of int_return_averages per return that the last lock saw.
    config: {meta: {stored_from: int_return_averages, indexed_by: [date]}}
  - name: int_return_averages
    description: >-
      One row per return, with the averages and prices that its item had on that day and in that
      month.
  - name: int_return_costs
    description: >-
      One row per return, with its value beside the cost that its source or the average gives.
  - name: int_purchase_costs
    description: >-
      One row per purchase into stock, with its value beside the price of its order or its bill.
  - name: int_added_costs
    description: One row per document that adds cost to stock, beside the most that it can add.
  - name: int_pool_months
    description: >-
      One row per cost pool and month, with what the month left in it, and a voucher of that amount.
    config: {meta: {carried: true}}
  - name: int_cost_pools
    description: >-
      One row per month and account role that should empty every month. A month's remainder counts
      until the pool is next empty, and closing it to the year's result does not clear it.
    data_tests:
      - one_row_per: {arguments: {key: [role, month]}}

models:
  - name: stg_cost_types
    description: One row per cost type, the book's own or a class's name.
  - name: stg_goods_receipts
    description: One row per receipt, item and order, up to the period end.
  - name: stg_items
    description: One row per item.
  - name: stg_order_costs
    description: One row per production cost up to the period end, with its class.
  - name: stg_purchase_orders
    description: One row per order line up to the period end.
  - name: stg_stock_moves
    description: >-
      One row per stock move up to the period end. Quantity and value are positive into stock.
    config: {meta: {carried: true, indexed_by: [kind]}}

models:
  - name: stg_stock_moves
    description: >-
      One row per stock move up to the period end. Quantity and value are positive into stock.

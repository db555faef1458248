models:
  - name: stg_bank_lines
    description: One row per statement line.
    config: {meta: {carried: true}}
  - name: stg_floats
    description: >-
      One row per float record up to the period end, signed as the holder's balance moves.
  - name: stg_rails
    description: One row per rail, and one for each money account that has none.
  - name: stg_settlements
    description: One row per payment or receipt, with its cancellation.
  - name: stg_statements
    description: One row per statement that states its dates and balances.

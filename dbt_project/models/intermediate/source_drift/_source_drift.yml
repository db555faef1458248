models:
  - name: int_drift_lines
    description: >-
      One row per line of a voucher that the source has otherwise than a locked month. The source's
      lines are positive and the book's negative, so they add up to the change.
  - name: int_drift_fields
    description: >-
      One row per field that changed after a lock, in a report that the accounting program works
      out from its own vouchers. Evidence from outside never follows a voucher, and is not here.
    data_tests:
      - one_row_per: {arguments: {key: [drift_id, field]}}
  - name: int_drift_explained
    description: >-
      One row per change after a lock that only follows from changed vouchers: a report's row whose
      every change they explain, or a closing entry that was run again.
    data_tests:
      - one_row_per: {arguments: {key: [drift_id]}}

models:
  - name: record_checksum_mismatch
    description: Each sub-ledger, chart and settings row against its recomputed checksum.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          altered: >-
            Row {ref} of {table_name} was changed after it was stored. Restore the database from a
            backup, and find out who could write to it.
    data_tests: [must_be_zero]

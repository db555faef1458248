models:
  - name: period_status_mismatch
    description: Each period's status against its last lock or reopening.
    config:
      meta:
        severity: critical
        messages:
          status_differs: >-
            Period {ref} is {status}, but the log says {recorded_status}. Restore the database from
            a backup, and find out who could write to it.
    data_tests: [must_be_zero]

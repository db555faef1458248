models:
  - name: entry_unbalanced
    description: Entries whose debits and credits differ in the base currency.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          unbalanced: >-
            Voucher {ref} has debits of {debits} and credits of {credits}. The writer refuses this,
            so it was written some other way. Restore the database from a backup.
    data_tests: [must_be_zero]

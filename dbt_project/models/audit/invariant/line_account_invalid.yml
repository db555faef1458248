models:
  - name: line_account_invalid
    description: Lines against their account as the chart had it when they were posted.
    config:
      meta:
        resumes: true
        severity: error
        messages:
          unknown: >-
            Voucher {ref} posts to {account}, which was not in the chart. The writer refuses this,
            so it was written some other way. Restore the database from a backup.
          inactive: >-
            Voucher {ref} posts to {account}, which was inactive. The writer refuses this, so it was
            written some other way. Restore the database from a backup.
          dimension_missing: >-
            Voucher {ref} lacks a dimension that account {account} requires. The writer refuses
            this, so it was written some other way. Restore the database from a backup.
    data_tests: [must_be_zero]

models:
  - name: line_malformed
    description: Lines that are negative, two-sided, misdated, or at odds with their rate.
    config:
      meta:
        resumes: true
        severity: error
        messages:
          negative: >-
            Line {line_no:plain} of voucher {ref} is negative. The writer refuses this, so it was
            written some other way. Restore the database from a backup.
          not_one_sided: >-
            Line {line_no:plain} of voucher {ref} is not on exactly one side. The writer refuses
            this, so it was written some other way. Restore the database from a backup.
          misdated: >-
            Line {line_no:plain} of voucher {ref} is not dated as its header is. The writer refuses
            this, so it was written some other way. Restore the database from a backup.
          no_rate: >-
            Line {line_no:plain} of voucher {ref} is foreign and has no rate. The writer refuses
            this, so it was written some other way. Restore the database from a backup.
          base_differs: >-
            The base amounts of voucher {ref} do not follow from its amounts and rates. The writer
            refuses this, so it was written some other way. Restore the database from a backup.
    data_tests: [must_be_zero]

models:
  - name: entry_malformed
    description: >-
      Entries with too few lines, a wrong line count or status, or a source that was posted twice.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          too_few_lines: >-
            Voucher {ref} has fewer than two lines. The writer refuses this, so it was written some
            other way. Restore the database from a backup.
          line_count_differs: >-
            Voucher {ref} does not have the number of lines that its header states. The writer
            refuses this, so it was written some other way. Restore the database from a backup.
          not_posted: >-
            Voucher {ref} is stored with a status other than posted. The writer refuses this, so it
            was written some other way. Restore the database from a backup.
          posted_twice: >-
            The source of voucher {ref} was posted more than once. The writer refuses this, so it
            was written some other way. Restore the database from a backup.
    data_tests: [must_be_zero]

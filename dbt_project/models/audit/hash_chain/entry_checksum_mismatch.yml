models:
  - name: entry_checksum_mismatch
    description: Each entry's stored checksum against one recomputed from its header and lines.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          altered: >-
            Voucher {ref} was changed after it was posted. Restore the database from a backup, and
            find out who could write to it.
    data_tests: [must_be_zero]

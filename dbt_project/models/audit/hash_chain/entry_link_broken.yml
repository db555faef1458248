models:
  - name: entry_link_broken
    description: Each entry's stored link against the checksum of the one before it.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          broken: >-
            The chain breaks at voucher {ref}: the entry before it was removed or rewritten. Restore
            the database from a backup, and find out who could write to it.
    data_tests: [must_be_zero]

models:
  - name: event_checksum_mismatch
    description: Each event's stored checksum against one recomputed from its columns.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          altered: >-
            The log's {ref} ({event_type} {subject}) was changed after it was written. Restore the
            database from a backup, and find out who could write to it.
    data_tests: [must_be_zero]

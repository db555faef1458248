models:
  - name: event_link_broken
    description: Each event's stored link against the checksum of the one before it.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          broken: >-
            The chain breaks at {ref}: the event before it was removed or rewritten. Restore the
            database from a backup, and find out who could write to it.
    data_tests: [must_be_zero]

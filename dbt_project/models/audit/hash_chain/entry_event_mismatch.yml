models:
  - name: entry_event_mismatch
    description: >-
      Each entry against the event that announced it. This finds a last entry that was cut off.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          no_event: >-
            Voucher {ref} is not the entry that the log recorded. Restore the database from a
            backup, and find out who could write to it.
          no_entry: >-
            The log recorded {ref}, and the journal no longer holds it as it was. Restore the
            database from a backup, and find out who could write to it.
    data_tests: [must_be_zero]

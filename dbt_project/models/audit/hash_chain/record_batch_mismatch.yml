models:
  - name: record_batch_mismatch
    description: >-
      Each batch of rows against the count and digest in its event. This finds rows that were added
      or removed.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          batch_differs: >-
            Event {event_no:plain} stored {expected:plain} row(s) of {ref}, and the {recorded:plain}
            there now are not the same. Restore the database from a backup, and find out who could
            write to it.
    data_tests: [must_be_zero]

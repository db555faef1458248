models:
  - name: entry_number_gap
    description: Entry numbers rise by one from 1.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          gap: >-
            Entry {number:plain} follows entry {previous_number:plain}, so those between were
            removed or renumbered. Restore the database from a backup, and find out who could write
            to it.
    data_tests: [must_be_zero]

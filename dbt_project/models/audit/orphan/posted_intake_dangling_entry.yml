models:
  - name: posted_intake_dangling_entry
    description: >-
      Documents marked as posted to an entry that the ledger does not have.
    config:
      meta:
        severity: critical
        messages:
          dangling: >-
            {ref} (intake {intake_id:plain}) is marked as posted by entry {result_entry_id:plain},
            which does not exist. Find out who changed the database, and post the document again.
    data_tests: [must_be_zero]

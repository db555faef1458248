models:
  - name: posted_intake_no_entry
    description: >-
      Documents marked as posted that name no entry.
    config:
      meta:
        severity: error
        messages:
          no_entry: >-
            {ref} (intake {intake_id:plain}) is marked as posted and names no entry. Find out who
            changed the database, and post the document again.
    data_tests: [must_be_zero]

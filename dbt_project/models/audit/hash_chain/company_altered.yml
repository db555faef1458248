models:
  - name: company_altered
    description: The company's currency and decimals against its first event.
    config:
      meta:
        severity: critical
        messages:
          altered: >-
            The currency or decimals of {ref} were changed. Restore the database from a backup, and
            find out who could write to it.
    data_tests: [must_be_zero]

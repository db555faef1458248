models:
  - name: line_without_entry
    description: Journal lines that no entry vouches for.
    config:
      meta:
        resumes: true
        severity: critical
        messages:
          no_header: >-
            The lines of {ref} have no header. Restore the database from a backup, and find out who
            could write to it.
    data_tests: [must_be_zero]

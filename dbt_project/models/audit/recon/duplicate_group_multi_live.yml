models:
  - name: duplicate_group_multi_live
    description: >-
      Documents of which more than one version is live.
    config:
      meta:
        severity: error
        messages:
          multi_live: >-
            {ref} is live as intakes {live_versions}, and the current version is
            {current_version:plain}. Reject the others, or reverse their entries.
    data_tests: [must_be_zero]

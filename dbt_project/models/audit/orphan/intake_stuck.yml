models:
  - name: intake_stuck
    description: >-
      Documents that have waited over a day to be read, reviewed or posted.
    config:
      meta:
        severity: warning
        messages:
          not_read: >-
            {ref} (intake {intake_id:plain}) has stood as {status} for {hours:plain} hours. Upload
            it again.
          not_reviewed: >-
            {ref} (intake {intake_id:plain}) has waited {hours:plain} hours for review. Approve or
            reject it.
          not_posted: >-
            {ref} (intake {intake_id:plain}) was approved {hours:plain} hours ago and is not posted.
            Decide on its entry.
    data_tests: [must_be_zero]

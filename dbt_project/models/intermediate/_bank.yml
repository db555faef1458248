models:
  - name: int_bank_saved
    description: >-
      The lines of each saved match that holds: all of them still exist, and its two sides come to
      the same amount.

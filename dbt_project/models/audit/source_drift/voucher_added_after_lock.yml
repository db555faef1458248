models:
  - name: voucher_added_after_lock
    description: >-
      Vouchers that the source has in a locked month and the book does not. They are not posted.
    config:
      meta:
        severity: critical
        messages:
          added: >-
            Voucher {ref} ({source_file}, row {source_row:plain}) was not in the book when {period}
            was locked, and is not posted. Before: nothing. After: {after}. Date it in an open month
            and export {period} again, or reopen it and import again.
    data_tests: [must_be_zero]

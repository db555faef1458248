models:
  - name: voucher_unposted
    description: Source vouchers that were read and could not be posted.
    config:
      meta:
        severity: critical
        messages:
          unposted: >-
            Voucher {ref} ({source_file}, row {source_row:plain}) is not in the book: {detail}
            Correct it in the source and import again.
    data_tests: [must_be_zero]

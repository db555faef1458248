models:
  - name: vat_offset_too_large
    description: >-
      VAT offsets that are larger than the input VAT or the output VAT.
    config:
      meta:
        severity: error
        monthly: true
        messages:
          above_input: >-
            With voucher {entry} of {date}, the month offsets {recorded} of VAT, but there is only
            {expected} of input VAT. Offset that much.
          above_output: >-
            With voucher {entry} of {date}, the month offsets {recorded} of VAT, but there is only
            {expected} of output VAT. Offset that much, and carry the rest forward.
    data_tests: [must_be_zero]

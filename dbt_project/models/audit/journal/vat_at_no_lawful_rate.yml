models:
  - name: vat_at_no_lawful_rate
    description: >-
      Vouchers whose VAT is no lawful rate of its base on their date.
    config:
      meta:
        severity: warning
        monthly: true
        left_to: {vat: [bills, invoices]}
        messages:
          slip: >-
            Voucher {entry} of {date} has VAT of {recorded} on {base}, which would bear {expected}.
            One of the two looks mis-keyed. Correct it from the invoice.
          no_rate: >-
            Voucher {entry} of {date} has VAT of {recorded} on {base}. That is {percent:plain}%,
            which is no lawful rate. Correct it from the invoice.
          rate_not_in_force: >-
            Voucher {entry} of {date} has VAT of {percent:plain}% on {base}, and that rate was not
            in force then. Check the invoice, and have it adjusted if it is wrong.
    data_tests: [must_be_zero]

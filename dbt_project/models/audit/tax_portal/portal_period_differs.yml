models:
  - name: portal_period_differs
    description: >-
      Output VAT booked outside its invoice's month, and input VAT claimed before it.
    config:
      meta:
        severity: error
        applies_to: [portal_invoices]
        needs: ["role:ap_control|role:ar_control|role:vat_input|role:vat_output|bills|invoices"]
        messages:
          sale: >-
            Our invoice {invoice} to {counterparty} is dated {date}, but voucher {entry} books its
            VAT of {amount} on {booked_on}. Output VAT belongs to the invoice's month: move the
            voucher.
          purchase: >-
            Voucher {entry} claims VAT of {amount} on {booked_on}, but invoice {invoice} of
            {counterparty} was not issued until {date}. Move the claim to the invoice's month.
    data_tests: [must_be_zero]

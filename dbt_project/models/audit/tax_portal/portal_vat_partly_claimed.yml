models:
  - name: portal_vat_partly_claimed
    description: >-
      Purchases booked at the right total, with only a part of their VAT claimed.
    config:
      meta:
        severity: warning
        applies_to: [portal_invoices]
        needs: ["role:ap_control|role:ar_control|role:vat_input|role:vat_output|bills|invoices"]
        messages:
          partly_claimed: >-
            Voucher {entry} claims {recorded} of the VAT of {expected} on invoice {invoice} of
            {counterparty}. If the rest is deductible too, check the rate and claim it.
    data_tests: [must_be_zero]

models:
  - name: portal_booked_in_another_month
    description: >-
      Purchases claimed in a later month, which the law allows, and invoices with no VAT booked in
      another month.
    config:
      meta:
        severity: warning
        applies_to: [portal_invoices]
        needs: ["role:ap_control|role:ar_control|role:vat_input|role:vat_output|bills|invoices"]
        messages:
          claimed_late: >-
            Invoice {invoice} of {counterparty} is dated {date}, and voucher {entry} books it on
            {booked_on}. A late claim is allowed. Check that its cost of {amount} is in the right
            month.
          no_vat: >-
            Invoice {invoice} of {counterparty} is dated {date}, and voucher {entry} books it on
            {booked_on}, with no VAT. Check that its {amount} is in the right month.
    data_tests: [must_be_zero]

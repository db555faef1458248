models:
  - name: portal_details_differ
    description: >-
      Listed invoices that are booked under another party or another invoice number.
    config:
      meta:
        severity: error
        applies_to: [portal_invoices]
        needs: ["role:ap_control|role:ar_control|role:vat_input|role:vat_output|bills|invoices"]
        messages:
          other_party: >-
            Voucher {entry} books invoice {invoice} under {other_party}, but the tax portal has it
            under {counterparty}. Correct the party, or its tax code.
          other_number: >-
            Voucher {entry} cites invoice number {other_number:plain}, but its {amount} is that of
            invoice {invoice} of {counterparty}, dated {date}. Correct the number or, if they are
            two invoices, book the listed one and find the other.
    data_tests: [must_be_zero]

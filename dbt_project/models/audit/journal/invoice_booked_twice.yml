models:
  - name: invoice_booked_twice
    description: >-
      Purchases and sales that repeat an earlier voucher's invoice.
    config:
      meta:
        severity: error
        monthly: true
        left_to: {vat: [bills, invoices]}
        messages:
          same_invoice: >-
            Voucher {entry} of {date} books invoice {number} for {amount}, as {earlier_entry} did on
            {earlier_date}. Delete or reverse one of them.
          same_number: >-
            Voucher {entry} of {date} has the number {number} and the amount {amount} of
            {earlier_entry} of {earlier_date}. If they are one invoice, delete or reverse one of
            them.
          same_figures: >-
            Voucher {entry} of {date} buys {amount} from {party}, with the same day, VAT and memo as
            {earlier_entry}. If they are one invoice, delete or reverse one of them.
    data_tests: [must_be_zero]

models:
  - name: vat_integrity_out
    description: >-
      Per invoice and rate: net times rate against VAT, within rounding; net plus VAT against the
      total; and the rate against those in force on that date.
    config:
      meta:
        code: VAT-INTEGRITY-OUT
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [invoices]
        accounts: [sales, vat_output]
        reports: [sales_vat_list]
        fed_by: [int_listed_arithmetic]
        law: vat_rate
        usual_cause: VAT keyed at 10% where the invoice says 8%.
        messages:
          vat_differs: >-
            Invoice {ref} has VAT of {recorded}, but {vat_rate:plain}% of {net} is {expected}.
            Correct the row, or issue an adjusting invoice.
          vat_too_high: >-
            Invoice {ref} has VAT of {recorded} at an unstated rate, and no rate in force gives that
            on {net}. Correct the row, or give its rate.
          total_differs: >-
            Invoice {ref} has a total of {recorded}, but net plus VAT is {expected}. Correct the
            row, or issue an adjusting invoice.
          rate_not_in_force: >-
            Invoice {ref} charges {vat_rate:plain}%, which was not in force on {date}. Correct the
            row, or issue an adjusting invoice.
            The report of legal figures shows which rates are unconfirmed.
          no_rate: >-
            No VAT rate is on record for {date}, the date of {ref}. Set the jurisdiction in
            book.toml, or add vat_rate rows to the rules table.
    data_tests: [must_be_zero]

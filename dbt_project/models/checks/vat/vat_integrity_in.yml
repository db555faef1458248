models:
  - name: vat_integrity_in
    description: >-
      Per bill and rate: net times rate against VAT, within rounding; net plus VAT against the
      total; and the rate against those in force on that date.
    config:
      meta:
        code: VAT-INTEGRITY-IN
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bills]
        accounts: [vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_listed_arithmetic]
        law: vat_rate
        usual_cause: VAT keyed at 10% where the invoice says 8%.
        messages:
          vat_differs: >-
            Bill {ref} has VAT of {recorded}, but {vat_rate:plain}% of {net} is {expected}. Correct
            the row, or ask the supplier for an adjusting invoice.
          vat_too_high: >-
            Bill {ref} has VAT of {recorded} at an unstated rate, and no rate in force gives that
            on {net}. Correct the row, or give its rate.
          total_differs: >-
            Bill {ref} has a total of {recorded}, but net plus VAT is {expected}. Correct the row,
            or ask the supplier for an adjusting invoice.
          rate_not_in_force: >-
            Bill {ref} charges {vat_rate:plain}%, which was not in force on {date}. Correct the row,
            or ask the supplier for an adjusting invoice.
            The report of legal figures shows which rates are unconfirmed.
          no_rate: >-
            No VAT rate is on record for {date}, the date of {ref}. Set the jurisdiction in
            book.toml, or add vat_rate rows to the rules table.
    data_tests: [must_be_zero]

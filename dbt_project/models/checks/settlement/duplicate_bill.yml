models:
  - name: duplicate_bill
    description: >-
      Live bills that share supplier, year, form, serial and number, whatever their case and leading
      zeros. Two party codes with one tax code are one supplier. Each repeat counts at its total.
    config:
      meta:
        code: DUPLICATE-BILL
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bills]
        accounts: [ap_control, vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_listed_repeats]
        usual_cause: One invoice that arrived by e-mail and on paper.
        messages:
          same_number: >-
            {ref} and {first_document} are both invoice {number} from {party}. Cancel one and
            reverse its voucher.
          repeated_row: >-
            {ref} is listed more than once with the same rate and amounts. Remove the repeated row.
    data_tests: [must_be_zero]

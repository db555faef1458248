models:
  - name: vat_sequence
    description: >-
      Gaps and repeats in issued invoice numbers, per serial and year. The value is a count of
      numbers.
    config:
      meta:
        code: VAT-SEQUENCE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [invoices]
        accounts: [sales, vat_output]
        reports: [sales_vat_list]
        fed_by: [int_listed_sequence]
        unit: count
        usual_cause: A cancelled invoice that was deleted from the list.
        messages:
          gap: >-
            Number {missing} is missing between {previous_document} and {ref} ({number}). Record it,
            with a cancellation if it was cancelled.
          repeated: >-
            {previous_document} and {ref} are both invoice {number}. Correct the one that is
            mis-keyed.
          no_number: Invoice {ref} has no number. Fill it in.
    data_tests: [must_be_zero]

models:
  - name: counterpart_missing
    description: >-
      Goods receipts with no supplier's invoice, and deliveries with no sales invoice. They are a
      warning, an error and then critical as they age.
    config:
      meta:
        severity: error
        messages:
          receipt_without_bill: >-
            Goods receipt {ref} of {date} from {party} has no invoice after {days:plain} days, and
            {amount} waits in {check_code}. Ask the supplier for it.
          delivery_without_invoice: >-
            Delivery {ref} of {date} to {party} has no invoice after {days:plain} days. Issue it,
            and see {check_code}.
          bands_unresolvable: >-
            The age bands of {ref} cannot be read (bands_unresolvable). Give three rising numbers of
            days.
          unknown_band: >-
            The run overrides the bands of {ref}, which is no pair of documents, so nothing was
            judged. Correct the name.
    data_tests: [must_be_zero]

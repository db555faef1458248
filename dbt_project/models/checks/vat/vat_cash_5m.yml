models:
  - name: vat_cash_5m
    description: >-
      VAT still claimed on purchases at or above the threshold that were paid in cash. The threshold
      includes VAT, and one seller's bills of a day add up. Only the share paid in cash is barred.
    config:
      meta:
        code: VAT-CASH-5M
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [bills]
        accounts: [vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_cash_claims]
        law: vat_cash_threshold
        wants: [payments, allocations, rails]
        applies_to: ["jurisdiction:VN"]
        usual_cause: Several small bills from one seller, paid in cash on one day.
        messages:
          paid_in_cash: >-
            Bill {ref} from {party} reaches the threshold of {threshold} and was paid in cash, yet
            {recorded} of VAT is claimed. Move {difference} from input VAT to cost.
          day_paid_in_cash: >-
            The bills of {party} on {date} add up to {day_total}, which reaches the threshold of
            {threshold}, and {ref} was paid in cash. Move {difference} from input VAT to cost.
          cash_unallocated: >-
            {party} was paid in cash by {payments}, which may be for bill {ref}. Allocate that cash.
          no_threshold: >-
            No cash threshold is on record for {date}, the date of {ref}. Add a vat_cash_threshold
            row to the rules table.
    data_tests: [must_be_zero]

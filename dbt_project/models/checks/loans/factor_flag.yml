models:
  - name: factor_flag
    description: >-
      Per factoring facility: each invoice's treatment against the facility's recourse terms. An
      assignment must also add up, stay within its invoice and, with recourse, agree with its draw.
    config:
      meta:
        code: FACTOR-FLAG
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [facilities, factoring]
        wants: [invoices, loan_movements]
        accounts: [factoring]
        reports: [loan_statement]
        usual_cause: >-
          An invoice factored with recourse that was taken off the books as if sold.
        messages:
          wrong_treatment: >-
            {ref} books invoice {invoice} as a {treatment}, but the terms of {instance} are:
            {terms}. With recourse, keep the receivable and book a loan; without, book a sale.
          unknown_invoice: >-
            {ref} assigns {invoice}, which is not among the invoices. Correct its number, or add the
            invoice.
          beyond_invoice: >-
            {ref} takes what is assigned of invoice {invoice} to {difference} above its total of
            {expected}. Remove the repeat, or correct the amount.
          does_not_foot: >-
            {ref} assigns {recorded} of invoice {invoice}, but its advance, fee and holdback come to
            {expected}. Correct them from the factor's advice.
          no_draw: >-
            {ref} brought an advance of {expected} with recourse, and {instance} has no draw for it.
            Record the debt.
          no_assignment: >-
            {ref} draws {recorded} on {instance}, and assigns no invoice. Add the assignment.
          draw_differs: >-
            {ref} draws {recorded} on {instance}, but its advance is {expected}. Correct whichever
            is mis-keyed.
    data_tests: [must_be_zero]

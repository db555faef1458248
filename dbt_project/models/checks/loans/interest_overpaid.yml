models:
  - name: interest_overpaid
    description: >-
      Interest paid on a facility beyond all that is due on it up to the period end.
    config:
      meta:
        code: INTEREST-OVERPAID
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [facilities, loan_movements]
        accounts: [loans]
        usual_cause: >-
          Principal recorded as interest, or a rise in the rate that was not entered.
        messages:
          overpaid: >-
            {ref} of {date} takes the interest paid on {facility} to {recorded}, and only {expected}
            is due. Check the rate, the opening interest and the lender's advice, and claim back any
            excess.
          no_rate: >-
            {facility} has no interest rate or day count for some of the days that it was drawn.
            Give one, or a rate of 0.
    data_tests: [must_be_zero]

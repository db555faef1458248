models:
  - name: float_facility_tie
    description: >-
      Company costs that a person paid with their own money against the draws on the facility that
      records the debt to them, per claim.
    config:
      meta:
        code: FLOAT-FACILITY-TIE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [personal_outlays, facilities, loan_movements]
        accounts: [personal_outlays]
        reports: [loan_statement]
        usual_cause: >-
          A claim that was never added to what the company owes the person.
        messages:
          no_draw: >-
            {party} paid {expected} for the company under {ref}, and their facility does not show
            it. Record the draw on a personal facility in their name.
          no_outlay: >-
            {ref} adds {recorded} to what is owed to {party}, with no outlay behind it. Record what
            they paid for, or move a cash loan to a facility of kind loan.
          draw_differs: >-
            {party} paid {expected} under {ref}, but their facility shows {recorded}. Correct
            whichever is mis-keyed.
          foreign_facility: >-
            Outlays are in the base currency, and the facility of {party} is not. Keep a personal
            facility in the base currency.
    data_tests: [must_be_zero]

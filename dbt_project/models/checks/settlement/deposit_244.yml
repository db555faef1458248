models:
  - name: deposit_244
    description: Deposits paid, by party.
    config:
      meta:
        code: DEPOSIT-244
        kind: explainable
        phase: continuous
        layer: accounting
        needs: ["role:deposits_paid"]
        messages:
          held: >-
            {party} holds {amount} of our deposits.
          no_party: >-
            {amount} of deposits paid names no party.

exposures:
  - name: deposit_244_balance
    label: DEPOSIT-244
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('deposit_244')]

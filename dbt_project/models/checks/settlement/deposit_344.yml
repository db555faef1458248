models:
  - name: deposit_344
    description: Deposits received, by party.
    config:
      meta:
        code: DEPOSIT-344
        kind: explainable
        phase: continuous
        layer: accounting
        needs: ["role:deposits_received"]
        messages:
          held: We hold {amount} in deposits from {party}.
          no_party: >-
            {amount} of deposits received names no party.

exposures:
  - name: deposit_344_balance
    label: DEPOSIT-344
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('deposit_344')]

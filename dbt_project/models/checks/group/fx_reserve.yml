models:
  - name: fx_reserve
    description: >-
      Unrealised exchange differences of the fiscal year so far, net of reversals, by the balance
      revalued. Gains are positive. They are read from the revalued side, so it does not matter
      where the chart books them.
    config:
      meta:
        code: FX-RESERVE
        kind: explainable
        phase: continuous
        layer: accounting
        needs: ["role:bank|role:cash|role:ar_control|role:ap_control"]
        messages:
          gain: >-
            Revaluing {ref} has gained {amount}.
          loss: >-
            Revaluing {ref} has lost {loss}.
          left_in_equity: >-
            Account {ref} still holds {unexplained}, which has not been cleared to income or
            expense.
          no_foreign_amounts: >-
            Some lines for {ref} give no foreign amount. Export the journal and the openings with
            their currency and foreign amount.

exposures:
  - name: fx_reserve_balance
    label: FX-RESERVE
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('fx_reserve')]

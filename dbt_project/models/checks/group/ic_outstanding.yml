models:
  - name: ic_outstanding
    description: >-
      The balance with each group company, trade included. What they owe us is positive.
    config:
      meta:
        code: IC-OUTSTANDING
        kind: explainable
        phase: continuous
        layer: accounting
        needs: [group_members, "role:intercompany|role:ar_control|role:ap_control"]
        accounts: [group_companies]
        messages:
          owes_us: >-
            {name} owes us {amount}.
          we_owe: >-
            We owe {name} {owed}.
          no_member: >-
            Account {ref} holds {unexplained} that belongs to no member.

exposures:
  - name: ic_outstanding_balance
    label: IC-OUTSTANDING
    type: analysis
    owner: {name: accounting}
    depends_on: [ref('ic_outstanding')]

models:
  - name: adj_authority
    description: >-
      Notes with no listed approver, approved by their maker, or whose total with VAT is above the
      approver's limit.
    config:
      meta:
        code: ADJ-AUTHORITY
        kind: must_be_zero
        phase: continuous
        layer: accounting
        needs: [notes, approvers]
        accounts: [notes]
        reports: ["sales_vat_list|purchase_vat_list"]
        unit: count
        usual_cause: A large credit signed by whoever was in the office.
        messages:
          no_approver: >-
            Note {ref} of {date} for {amount} has no approver. Have it approved.
          own_note: >-
            {approved_by} both raised and approved note {ref}, for {amount}. Have someone else
            approve it.
          unknown_approver: >-
            Note {ref} was approved by {approved_by}, who is not in the approvers table. Correct the
            name, or have it approved by someone who is.
          above_limit: >-
            Note {ref} is for {amount}, but {approved_by} may approve up to {approval_limit}. Have
            it approved by someone with a higher limit.
          no_maker: >-
            Note {ref} does not say who raised it, so its approver may be its maker. Fill in
            made_by.
    data_tests: [must_be_zero]

models:
  - name: adj_gl_tie
    description: >-
      Each note against the entry that posted it: its total on the control account, and its VAT on
      the VAT account.
    config:
      meta:
        code: ADJ-GL-TIE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [notes, "role:ap_control|role:ar_control"]
        accounts: [notes]
        reports: [sales_vat_list, purchase_vat_list]
        fed_by: [int_line_ties]
        record_noun: note
        usual_cause: A note that was filed and never posted, or posted the wrong way round.
        messages:
          unpaired: >-
            No voucher cites or matches note {ref} of {date}, which should put {expected} on
            {account_noun}, and the account does not tie without one. Post it, or look at
            {suspects}.
          vat_differs: >-
            The journal puts {posted_vat} on the VAT account for note {ref}, but the note says
            {note_vat}. Correct how voucher {entry} splits net and VAT.
          no_role: >-
            Note {ref} belongs on {account_noun}. Give an account the role {role}.
    data_tests: [must_be_zero]

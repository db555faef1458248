models:
  - name: party_on_wrong_side
    description: >-
      Staff advances and other debts on the wrong side, and trade debts that a stray payment put
      there.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          paid_for_another: >-
            Voucher {entry} of {date} settles {amount} with {party} on account {account}, which is
            more than the book shows as owed. {other_party} has just that sum open. If it is not an
            advance, correct the voucher's party.
          paid_twice: >-
            Voucher {entry} of {date} collects {amount} from {party} once more than it was invoiced,
            and leaves account {account} in credit by that sum. Delete it if it was keyed twice, or
            book the invoice that is missing.
          party_overpaid: >-
            On {date}, {party} is {amount} on the wrong side of account {account}. The last voucher
            to lower it is {entry}. Correct its party or amount, or settle the difference.
          account_overpaid: >-
            On {date}, account {account} is {amount} on the wrong side. The last voucher to lower it
            is {entry}. Correct its account or amount, or book the debt that it settles.
    data_tests: [must_be_zero]

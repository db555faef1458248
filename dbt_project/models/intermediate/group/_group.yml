models:
  - name: int_revaluations
    description: One row per entry that posts nothing but exchange differences.
    config: {meta: {carried: true}}
    data_tests:
      - one_row_per: {arguments: {key: [entry_no]}}
  - name: int_equity_lines
    description: >-
      One row per line of a voucher that moves retained earnings or dividends, with its part.
  - name: int_foreign_advances
    description: >-
      One row per rise or fall of foreign money paid or received ahead of its document, debits
      positive.
  - name: int_foreign_lines
    description: >-
      One row per row of int_foreign_months that belongs to a foreign balance, with that balance.
      `items` counts its lines that have a foreign amount.
  - name: int_foreign_postings
    description: >-
      One row per line that may belong to a foreign balance. A voucher is plain if all such lines
      have foreign amounts. Each line has the sums of its party's plain lines before it in the
      month.
    config: {meta: {carried: true, indexed_by: [document]}}
  - name: int_foreign_months
    description: >-
      One row per line of int_foreign_postings, but one for all the plain lines of a party and
      month.
    config: {meta: {carried: true}}
  - name: int_foreign_citations
    description: >-
      One row per side, document and currency that foreign lines cite, with what they come to at
      their own rates and at the party's average. On locked days, only allocated documents count.
  - name: int_group_lines
    description: One row per line of ours with a group member, or on an intercompany account.
  - name: int_latest_rates
    description: >-
      One row per currency, with its latest rate, which ranks foreign breaks among the others.
    data_tests:
      - one_row_per: {arguments: {key: [currency]}}
  - name: int_member_balances
    description: >-
      One row per member and currency, with what it owes us by its own book, where that can be read.
    data_tests:
      - one_row_per: {arguments: {key: [party, currency]}}
  - name: int_revaluation_days
    description: >-
      One row per account, currency and day: the last day on which the policy asked for a
      revaluation and each month end that had one, with the closing rate.
  - name: int_settlement_residues
    description: >-
      One row per foreign document that was relieved at a rate it was not carried at, since its
      balance was last revalued or adjusted. Debits are positive.
    data_tests:
      - one_row_per: {arguments: {key: [side, party, document, currency]}}
  - name: int_unstated_currencies
    description: >-
      One row per currency that open bills or invoices are in, and that no line on their control
      account states.
    data_tests:
      - one_row_per: {arguments: {key: [currency]}}
  - name: int_base_money_accounts
    description: >-
      One row per bank or cash account that holds only the base currency. An export marks both sides
      of a sale of dollars as foreign, which does not make this side a foreign balance.
    data_tests:
      - one_row_per: {arguments: {key: [account]}}

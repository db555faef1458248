models:
  - name: int_account_totals
    description: One row per balance-sheet account that the book, a schedule or the trial balance uses.
    data_tests:
      - one_row_per: {arguments: {key: [account]}}
  - name: int_schedules
    description: >-
      One row per account that has a schedule: the days of its latest, its total, the balance then,
      and the last month end before it whose schedule agreed.
    data_tests:
      - one_row_per: {arguments: {key: [account]}}
  - name: int_schedule_gaps
    description: >-
      One row per voucher or item that is left when a schedule that differs is set against the books.
  - name: int_signed_balances
    description: One row per account that was signed in an earlier month, with the balance last signed.
  - name: int_earnings
    description: One row per income or expense account and month, without the vouchers that close it.
  - name: int_paid_out
    description: One row per amount that left a bank or cash account in the period or the two months before.
  - name: int_owed_by_payroll
    description: >-
      One row per account of wages, insurance or income tax withheld, saying whether it holds just
      what the payroll leaves owing, by itself and together with the other funds.
  - name: int_vat_position
    description: >-
      One row, saying whether the VAT accounts together hold just the current return's tax or credit,
      by the books and as filed, and how far each is from that.
  - name: int_account_scopes
    description: >-
      One row per account and each name that a check's `judges` or `within` can call it by. That is
      its role, `any`, and each condition under which some evidence reaches its whole balance.
  - name: int_transfers
    description: One row per account and voucher of the period that only moves money among accounts of one role.
  - name: int_recomputed_equity
    description: >-
      One row per account of retained earnings: its opening, with the results closed to it, last
      year's moved over, and the dividends declared. A schedule stands for all that came before it.
  - name: int_recomputed_income_tax
    description: >-
      One row per account of income tax: the tax on the profit of the months that are not yet due,
      or at the year end the year's tax less what was paid.
  - name: int_recomputed
    description: One row per account whose balance can be worked out again, with that amount and its basis.
  - name: int_check_results
    description: >-
      One row per result of each check that judges accounts. A sweep fills it from the results that
      it already has.
  - name: int_account_findings
    description: One row per break, warning or doubt of those checks, and each account that it falls on.
  - name: int_account_proofs
    description: One row per account and each piece of evidence that its whole balance was compared with.
  - name: int_locked_items
    description: >-
      One row per item of an account at the last lock, which was then `open`, `paired` by its
      document or amount, or cleared `in_turn`.
    config: {meta: {stored_from: items_cleared, indexed_by: [state, document, holder]}}
  - name: int_item_accounts
    description: >-
      One row per account whose open items are listed, with the days that its schedule covers.
  - name: int_journal_items
    description: >-
      One row per voucher on an account that no schedule covers, less those that the last lock
      cleared.
  - name: int_account_items
    description: >-
      One row per open item of each account that has a schedule or no proof: the schedule's items
      and the vouchers since, less those that clear each other.

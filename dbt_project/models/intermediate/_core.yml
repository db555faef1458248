models:
  - name: int_daily_postings
    description: >-
      One row per account and day of int_postings, and per opening balance. Read it for balances.
  - name: int_document_groups
    description: >-
      One row per group of documents and vouchers that cite each other and nothing else, and that
      the last lock found settled. Group 0 is of all the rest.
    config: {meta: {stored_from: int_document_groups, indexed_by: [group_no]}}
  - name: int_cited_since_lock
    description: >-
      One row per document or order that anything has named since the lock that a sweep is using.
  - name: int_unsettled
    description: >-
      One row, if anything is settled, with the documents and vouchers that must still be read: those
      that the lock left open, those that anything written since names, with their groups, and those
      of the parties and items whose premises have changed.
  - name: int_book_start
    description: One row, saying which entries and documents come from before the book starts.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_recent_trade
    description: >-
      One row of stg_trade_rows per row that is not settled, or is of the period. Only the trial
      that a lock makes has settled rows in its period.
  - name: int_unsettled_money
    description: One row of stg_settlements per payment or receipt that is not settled.
  - name: int_trade_parties
    description: >-
      One row per party with a bill, an invoice or a note, and the sides that it has been on.
  - name: int_entry_days
    description: >-
      One row per day, with how many entries the ledger holds for it, and the span of their events.
    config: {meta: {carried: true}}
  - name: int_documents
    description: One row per bill, invoice or note.
    data_tests:
      - one_row_per: {arguments: {key: [side, source, document, party, currency, is_live, cancelled_on]}}
  - name: int_inputs
    description: One row, listing the tables, roles and conditions that this book and scope have.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_postings
    description: One row per journal line or opening balance, up to the period end.
    data_tests:
      - one_row_per:
          arguments: {key: [entry_no, line_no]}
          config: {where: entry_no is not null}
  - name: int_occasional_postings
    description: >-
      One row per opening balance, and per line of a voucher that is more than routine trade at home:
      it has an account outside routine_roles(), a foreign currency, a group member, a dividend or a
      customs declaration. Most of a journal is left out, so it is quick to read. For accounts
      of some roles, use postings_on(), which reads this only where that is safe.
    config: {meta: {carried: true, indexed_by: [account]}}
  - name: int_postings_left
    description: One row of int_postings per locked line that the last lock did not find settled.
    config: {meta: {stored_from: postings_left, indexed_by: [account]}}
  - name: int_postings_cited
    description: >-
      One row of int_postings per locked line that was settled until something new cited it, and per
      opening balance that is not settled.
  - name: int_unsettled_postings
    description: One row of int_postings per line of a voucher that is not settled.
  - name: int_unused
    description: One row, listing the roles and kinds of business that the book is known never to have used.
  - name: int_journal_uses
    description: >-
      One row per month, account and kind of business that a voucher shows. Every account that has a
      line also has a row with no use.
    config: {meta: {carried: true}}
  - name: int_uses
    description: >-
      One row per account and what the book has used it for: its role, that role with `_balance` if
      it holds money at the period end, or a kind of business that has no account of its own.

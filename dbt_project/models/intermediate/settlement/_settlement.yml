models:
  - name: int_allocations
    description: >-
      One row per live allocation or indirect settlement, with the settlement and document that it
      names.
  - name: int_bank_channels
    description: One row per bank channel, with both balances and any reason that it cannot be tied.
  - name: int_bank_left_out
    description: One row of int_bank_cleared per pair that is still left out of the matching.
  - name: int_bank_cleared
    description: >-
      One row per journal line that the last lock found cleared by one bank line, too long ago for
      any later line to claim either. They are not matched again.
    config: {meta: {stored_from: cleared_long_ago, indexed_by: [date]}}
  - name: int_bank_recent
    description: >-
      One row per channel, with the day from which its statements are recent: their last 45 days,
      and at least their last 100 lines.
  - name: int_bank_items
    description: >-
      One row per line of the book or the bank that can be matched, up to a window past the period
      end.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_matches
    description: >-
      One row per book line, with its bank lines or the reason that it has none, and one per bank
      line that is left over. A voucher that was keyed wrongly is paired with its bank line.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_postings
    description: >-
      One row per journal line or opening on a bank account, in its rail's currency. A line whose
      foreign amount is implied has a row for each of its bank lines.
  - name: int_bank_rails
    description: >-
      One row per bank rail, with its channel (the rails of one account and currency) and the days
      that its statements cover.
  - name: int_cited_documents
    description: One row per document that the journal cites, with what its lines touch.
    data_tests:
      - one_row_per: {arguments: {key: [document]}}
  - name: int_control_lines
    description: >-
      One row per line on the payables and receivables accounts, positive as the debt grows.
  - name: int_control_records
    description: >-
      One row per document, settlement or cancellation, with what it should put on its control
      account.
  - name: int_bill_numbers
    description: One row per row of a live bill, with the parts of its number.
  - name: int_locked_bills
    description: One row per row of int_bill_numbers at the last lock.
    config: {meta: {stored_from: int_bill_numbers, indexed_by: [supplier_number]}}
  - name: int_numbered_bills
    description: >-
      One row per row of int_bill_numbers. A settled bill is here only if another has its number.
  - name: int_open_items
    description: >-
      One row per document with its open balance, and per settlement with its unallocated part.
  - name: int_settlements
    description: One row per payment or receipt, with the control account that it belongs to.
  - name: int_day_runs
    description: >-
      One row per unbroken run of a day's statement lines, with the balances that it starts and ends
      at.
    config: {meta: {carried: true}}
  - name: int_statement_runs
    description: One row per unbroken run of statement balances, beside the balance before it.
  - name: int_bank_saved
    description: >-
      One row per line of a saved match that holds: all its lines still exist, and its two sides
      come to the same amount.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_rail_lines
    description: >-
      One row per book or bank line, with how far the other side is from it, and one with no
      `direction` for each channel that cannot be tied.
  - name: int_crossfoot_lines
    description: >-
      One row per journal line on a bank or cash account, once for payments and once for receipts,
      positive in that direction. A batch is split among the settlements that it cites.
  - name: int_crossfoot_records
    description: >-
      One row per payment or receipt, and per cancellation of one, with its rail's account and the
      least and most that its voucher may move there.
  - name: int_debt_vouchers
    description: One row per voucher, class of debt and party, with what it adds to the debt.
    config: {meta: {carried: true}}
  - name: int_debt_months
    description: >-
      One row per class of debt, party and month of int_debt_vouchers. `lowest` is the least that
      the month had added at the end of any day.
    config: {meta: {carried: true}}
  - name: int_debt_sides
    description: >-
      One row for payables and one for receivables, saying whether the book has the tables that list
      their open documents.
    data_tests:
      - one_row_per: {arguments: {key: [side]}}
  - name: int_opening_claims
    description: >-
      One row per party that was paid before anything was owed to it, with its share of the opening
      balance that names nobody.
  - name: int_journal_debts
    description: >-
      For a side with no tables, one row per voucher that raised a debt, with what is unpaid if each
      party's oldest debts are paid first, and one per party that is paid in advance.
  - name: int_outstanding
    description: >-
      One row per item that makes up a control account, aged: open documents and advances, a
      revaluation per currency, and goods not yet billed. `balance` is its part of the account.
  - name: int_bank_lone_pairs
    description: One row per book line whose amount only it and one bank line near it have.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_by_reference
    description: One row per other bank item, matched by hand or by a reference that both sides carry.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_by_amount
    description: >-
      One row per bank item. Those left over that are of one amount pair off in date order, around
      the delay that is usual on their rail.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_by_group
    description: >-
      One row per bank item, with those left over matched several to one.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_by_fee
    description: >-
      One row per bank item, with a fee and its VAT matched to one line for both.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_by_batch
    description: >-
      One row per bank item, with those left over matched as batches, such as a payroll.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_statuses
    description: >-
      One row per book line, and per bank line that is left over or is part of a batch in transit,
      with its status. Book lines after the period end that have no partner are there too.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_journal
    description: >-
      One row per journal line or opening on a bank account, with its amount in the rail's currency
      if the journal gives that.
    config: {meta: {carried: true}}
  - name: int_bank_openings
    description: >-
      One row per channel whose statements start before the period's vouchers, with their
      balance and the book's on the first day that both cover.
    data_tests:
      - one_row_per: {arguments: {key: [channel]}}
  - name: int_bank_unvalued
    description: >-
      One row per line to be paired on a foreign channel whose journal lacks foreign amounts: its
      vouchers in the base currency, the charges inside them, and its bank lines.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_implied_rates
    description: >-
      One row per such channel and month, with the rate that most vouchers and bank lines agree on.
    data_tests:
      - one_row_per: {arguments: {key: [channel, month]}}
  - name: int_bank_implied
    description: >-
      One row per journal line with no foreign amount and bank line that gives it one. A line with
      no bank line is estimated at the implied rate.
  - name: int_bank_carried
    description: >-
      One row per line that has a status. Leftover bank lines of the first days are carried from
      before the book if they make up the gap between the two opening balances.
    data_tests:
      - one_row_per: {arguments: {key: [id]}}
  - name: int_bank_part_paid
    description: >-
      One row per line that has a status, marked if it looks like the first part of a payroll whose
      rest no statement covers yet.
  - name: int_bank_unsure
    description: >-
      One row per line that has a status, marked if it may be left over only because the book gives
      no foreign amounts.

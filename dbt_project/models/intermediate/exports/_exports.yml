models:
  - name: int_confirmations
    description: One row per confirmation of a trade debt, against that party's balance on its day.
  - name: int_party_debts
    description: >-
      One row per line of receivables and payables, from the report of debts if the journal names
      no party.
  - name: int_declared_invoices
    description: One row per invoice on the VAT lists, where they cover all of the VAT return's span.
  - name: int_held_back
    description: >-
      One row per amount by which the source has changed a locked month's balance. A later report
      differs by just that, which `source_drift` already reports.
  - name: int_issue_costs
    description: >-
      One row per issue in the stock ledger, or per item in a summary, against the cost of the item.
    config:
      meta:
        messages:
          issued_at_no_cost: >-
            Voucher {entry} of {date} issues {quantity:plain} of {item} at no cost. The month's
            average gives {expected}. Recompute the cost of issues.
          issued_off_cost: >-
            Voucher {entry} of {date} issues {quantity:plain} of {item} at {recorded}. The month's
            average gives {expected}. Correct its price, or recompute the cost of issues.
          item_issued_off_cost: >-
            {quantity:plain} of {item} were issued at {recorded}. The month's average gives
            {expected}. Recompute the cost of issues.
  - name: int_journal_balances
    description: >-
      One row per account of loans or contractor tax, and per holder of an advance, by the journal
      alone.
    config:
      meta:
        messages:
          owed_by_journal: Account {ref} owes {amount}, by the journal.
          held_by_journal: >-
            {ref} holds {amount}, by the journal.
          held_by_nobody: >-
            {amount} on account {ref} names no holder.
  - name: int_line_ties
    description: >-
      One row per voucher that was tied to a stock ledger, a detail of debts, a cash book or a VAT
      list, and one for each report that is filtered or out of date.
    config:
      meta:
        messages:
          line_differs: >-
            Voucher {entry} of {date} comes to {recorded} in the journal, and to {expected} in the
            {report} ({subject}). Correct whichever is mis-keyed.
          not_in_report: >-
            Voucher {entry} of {date} posts {recorded}, and the {report} does not have it. Enter it
            in that module too, or correct its account, or reverse it if it is booked twice.
          not_in_journal: >-
            The {report} has {expected} for {ref} of {date} ({subject}), and the journal does not
            have it on these accounts. If that voucher is booked, correct its account. Otherwise
            post it.
          line_on_other_party: >-
            Voucher {entry} of {date} puts {difference} on {party}, but the {report} has it under
            {subject}. Correct the voucher's party.
          lines_differ: >-
            The vouchers that could not be paired come to {recorded} in the journal, and to
            {expected} in the {report}. Look at {suspects}.
          journal_stale: >-
            The {report} has vouchers after the journal's last day ({suspects}), so the journal
            seems to have been exported earlier. Export it again.
  - name: int_listed_arithmetic
    description: One row per invoice and rate on a VAT list, with its VAT against its rate.
    config:
      meta:
        messages:
          listed_vat_differs: >-
            Invoice {invoice} ({party}) has VAT of {recorded} in the {report}, but {vat_rate:plain}%
            of {net} is {expected}. Correct it from the invoice.
          listed_vat_too_high: >-
            Invoice {invoice} ({party}) has VAT of {recorded} on {net}, which is above any rate.
            Correct it from the invoice.
          listed_rate_not_in_force: >-
            Invoice {invoice} ({party}) is listed at {vat_rate:plain}%, which was not in force on
            its date. Correct the rate, or have the invoice replaced.
  - name: int_listed_bills
    description: One row per invoice and voucher on the purchase list.
  - name: int_listed_invoices
    description: One row per invoice and rate on the period's VAT lists.
  - name: int_listed_repeats
    description: >-
      One row per invoice on the purchase list, and whether it or an earlier list has it already.
    config:
      meta:
        messages:
          listed_twice: >-
            Invoice {invoice} ({party}) is claimed more than once. Reverse the repeat, {ref}.
  - name: int_listed_sequence
    description: One row per invoice number on the sales list, with the numbers skipped before it.
    config:
      meta:
        messages:
          numbers_skipped: >-
            The sales list skips {missing} before invoice {ref}. Book what was issued under that
            number, unless it was replaced.
          number_listed_twice: >-
            The sales list has two invoices numbered {ref}. Correct the one that is mis-keyed.
  - name: int_listed_tax_codes
    description: One row per invoice whose VAT is claimed, with the seller's tax code judged.
    config:
      meta:
        messages:
          listed_without_code: >-
            VAT of {recorded} is claimed on invoice {invoice} ({party}), with no seller's tax code.
            Add the code, or withdraw the claim.
          listed_code_invalid: >-
            VAT of {recorded} is claimed on invoice {invoice} ({party}), whose tax code {tax_code}
            fails its check digit. Correct the code from the invoice.
          codes_unreadable: >-
            Most rows of the {report} have no valid tax code. Export it with the seller's tax code,
            as text.
  - name: int_listed_totals
    description: One row per VAT list and rate, and one per invoice that lowers another.
    config:
      meta:
        messages:
          listed_at_rate: >-
            {ref}: VAT of {amount} on {documents:plain} invoice(s), by the VAT list.
          listed_note: Invoice {ref} ({party}) adjusts by {amount}, by the VAT list.
  - name: int_loan_ties
    description: One row, with the lenders' statements against the loan accounts.
    config:
      meta:
        messages:
          loans_differ: >-
            The loan accounts hold {recorded}, and the lenders' statements {expected}. Look at
            {suspects}, and check that every lender's statement is imported.
          other_loans: >-
            The lenders' statements do not cover every loan at the month end, in the base currency.
            Import the others.
  - name: int_opening_ties
    description: >-
      One row per opening balance that a stock report, a report of debts or a cash book states.
    config:
      meta:
        messages:
          report_opening_differs: >-
            On {date} the ledger opens account {accounts} with {recorded} for {party}, and the
            {report} with {expected}. Look for an earlier voucher that only one of them has, or
            correct the opening balances.
          account_left_out: >-
            The {report} does not cover account {accounts}. Export it for that account too.
  - name: int_payroll_ties
    description: >-
      One row per total of the payroll sheet, against the journal.
    config:
      meta:
        messages:
          payroll_differs: >-
            For {measure}, the journal has {recorded} and the payroll sheet has {expected}. Look at
            {suspects}, and correct or post the payroll voucher.
  - name: int_payroll_vouchers
    description: >-
      One row per voucher that moves wages, insurance, income tax or money, with what it adds to
      each.
  - name: int_report_balances
    description: One row per report and party, with the opening and closing balances of both sides.
  - name: int_report_debts
    description: >-
      One row per balance or line in a report of debts, under the party that the journal uses.
  - name: int_report_matches
    description: >-
      One row per voucher in the journal or in a report that lists vouchers, and whether the other
      side has it. Rows with one `match` are one difference.
  - name: int_report_parties
    description: >-
      One row per party and name that it goes by, so that a report with no codes can find it.
  - name: int_report_postings
    description: >-
      One row per report and posting on the accounts that the report covers. Those before its first
      day come as totals, with no voucher.
  - name: int_report_ties
    description: >-
      One row per stock report, report of debts or cash book that the period is tied to, with the
      checks that it feeds.
  - name: int_reported_debts
    description: >-
      One row per opening balance and movement in a report of debts, on a side where some of the
      ledger's balance names no party.
  - name: int_reported_invoices
    description: >-
      One row per invoice whose age a report of debts gives: open at the period end, or booked
      before the book starts.
  - name: int_schedule_charges
    description: >-
      One row per asset or prepaid cost that was running all month, or was charged too much.
    config:
      meta:
        messages:
          charged_past_cost: >-
            {ref} has been charged {difference} more than it cost. Stop its charge, and reverse the
            excess.
          item_mischarged: >-
            {ref} is charged {recorded} this month, where {expected} is due. Run the month's charge
            again.
          schedule_mischarged: >-
            The {report} charges {recorded} this month for {suspects}, where {expected} is due. Run
            the month's charge, once.
  - name: int_schedule_ties
    description: >-
      One row per total of the asset register or the prepaid schedules, against the ledger.
    config:
      meta:
        messages:
          schedule_differs: >-
            For {measure}, the journal has {recorded} and the {report} has {expected}. Look at
            {suspects}, and correct the voucher or the schedule.
          other_half: >-
            The ledger holds {recorded}, and the one schedule given has {expected}. Tools and
            prepaid costs have a schedule each, so import the other too.
          charge_only: >-
            The {report} gives the month's charge and no balances. Import the register, which has
            them.
  - name: int_sheet_insurance
    description: >-
      One row per insured employee on the payroll sheet, against the law's rates and caps.
    config:
      meta:
        messages:
          sheet_insurance_differs: >-
            For {who}, {fund} is {recorded}, but the law's rate and cap give {expected}. Correct the
            payroll sheet and its voucher.
  - name: int_sheet_pay
    description: >-
      One row per employee's net pay on the payroll sheet, and one per income tax that differs from
      the bands.
    config:
      meta:
        messages:
          sheet_net_differs: >-
            The net pay of {who} is {recorded}, but gross pay less deductions is {expected}. Correct
            the payroll sheet.
          sheet_tax_differs: >-
            The income tax of {who} is {recorded}, but the bands give {expected} on the sheet's
            taxable income. Correct the payroll sheet and its voucher.
  - name: int_sheet_totals
    description: >-
      One row per employee's meal allowance on the payroll sheet, and one per department's cost.
    config:
      meta:
        messages:
          sheet_meal_above_cap: >-
            {who} has a meal allowance {amount} above the exempt cap.
          sheet_cost: >-
            {ref}: {amount} of pay and employer's contributions, by the payroll sheet.
  - name: int_stale_summaries
    description: One row per summary that differs from the journal by just its last vouchers.
  - name: int_stock_account_ties
    description: One row per stock account whose items are known, against their value.
    config:
      meta:
        messages:
          stock_account_differs: >-
            Account {account} holds {recorded}, and its items in the {report} ({location}) come to
            {expected}, though stock ties in total. A voucher is on the wrong stock account. Look at
            {suspects}.
  - name: int_stock_count_ties
    description: One row per item on a count sheet, against the books after their adjustments.
    config:
      meta:
        messages:
          count_not_booked: >-
            The count of {date} found {quantity:plain} of {ref}, and the books hold
            {in_books:plain}. Look for a missing voucher, or book the shortage or surplus.
  - name: int_stock_faults
    description: >-
      One row per item and question: its quantity, its value, and what is on hand.
    config:
      meta:
        messages:
          ends_below_zero: >-
            {ref} ends the month at {quantity:plain} {unit} in {location}. Enter the missing
            receipt, or correct the issue.
          falls_below_zero: >-
            Voucher {entry} of {date} leaves {ref} at {quantity:plain} {unit} in {location}. Enter
            the missing receipt, or correct the issue's date or quantity.
          impossible_value: >-
            {ref} has a value of {amount} for a quantity of {quantity:plain}. Recompute the cost of
            its issues.
          in_stock: >-
            {ref}: {quantity:plain} {unit}, worth {amount}, by the {report}.
  - name: int_stock_item_ties
    description: >-
      One row per item and comparison: with its own row, with the stock ledger, and with the month
      before.
    config:
      meta:
        messages:
          item_does_not_foot: >-
            In the {report}, {ref} closes at {recorded}, but its opening, receipts and issues give
            {expected}. Export the report again, unedited.
          item_differs_from_ledger: >-
            {ref} closes at {recorded} in the stock summary, and at {expected} in the stock ledger.
            Recompute the cost of issues, and export both again.
          item_opening_differs: >-
            {ref} opens at {recorded}, but the last report closed it at {expected}. Find the earlier
            voucher that was changed, and export that month again.
  - name: int_stock_items
    description: >-
      One row per stock report, item and warehouse. The main report is the summary, unless only the
      ledger is sound.
  - name: int_summary_ties
    description: >-
      One row per party in a summary of debts, or per stock summary, against the journal's movement.
    config:
      meta:
        messages:
          summary_differs: >-
            The journal comes to {recorded} where the {report} has {expected}. Look at {suspects}.
            The detailed report would name the voucher.
          summary_party_differs: >-
            For {party}, the journal comes to {recorded} where the {report} has {expected}. Look at
            {suspects}.
          summary_on_other_party: >-
            Voucher {entry} is booked on {party}, but the {report} has its amount under
            {other_party}. Correct the voucher's party.
          parties_unknown: >-
            The {report} was tied only in total. Export the journal with its parties, and the report
            from the book's first day.
  - name: int_vat_list_items
    description: One row per amount of VAT or revenue, in the journal or on a VAT list.
  - name: int_wages_owed
    description: >-
      One row for what wages payable still holds, against the payroll sheet, and one per payment of
      wages that went to a cost account.
    config:
      meta:
        messages:
          wages_expensed_twice: >-
            Voucher {entry} pays {recorded} of wages straight to a cost account, so they are
            expensed twice and still shown as owed. Debit wages payable instead.
          wages_overpaid: >-
            More wages were paid than were owed: account {ref} ends at {recorded}. Look at
            {suspects}.
          wages_part_paid: >-
            Account {ref} still holds {recorded} of this month's net pay of {expected}, and the
            sheet does not say whose. Check that nobody was paid twice.
          older_wages: >-
            Account {ref} holds {recorded}, and this month's net pay is {expected}. Find out whose
            the rest is, and whether a payment went to another account.

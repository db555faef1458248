models:
  - name: voucher_trail
    description: >-
      Where each voucher, cited document and invoice number stands: posted, with its entry, or held
      in intake. `key` is the number in capitals, without leading zeros.
  - name: unposted_documents
    description: Staged documents of the period or before that call for an entry, and have none yet.
  - name: period_status
    description: Each period, whether it is locked, and how many entries it has.
  - name: posting_accounts
    description: The chart, with what helps to choose among accounts of one role.
  - name: statutory_totals
    description: >-
      One row: the balance sheet's totals, and the year's profit as equity shows it and as the income
      statement does. `suspects` are the vouchers on which the two differ.
  - name: depreciation_due
    description: >-
      Depreciation that FIXED-ASSET-TIE shows as not yet charged. As in every `_due` report, a row puts
      `amount` (debit positive) on an account or role, against a counter account or role.
  - name: prepaid_release_due
    description: Deferred costs that PREPAID-TIE shows as not yet expensed.
  - name: revaluation_due
    description: What takes each foreign balance to the value that FX-REVAL expects, on unlocked days.
  - name: closing_due
    description: What closes income and expense to retained earnings, through the clearing account if any.
  - name: money_by_use
    description: >-
      Each account under what it is used for, with its balance or, if that is nil, the period's
      debits. It is the money that a missing file would prove.

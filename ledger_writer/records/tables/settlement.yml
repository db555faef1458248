# Money in and out: the rails that it moves on, what it settles, and what the bank says.

tables:
  rails:
    help: The bank accounts and cash boxes that money moves through.
    key: [rail]
    master: true
    fields:
      rail: [required, text, "A short name, such as VCB-VND."]
      kind: [required, word, "Where the money is.", [bank, cash]]
      currency: [blankable, currency, "Its currency; blank for the base currency."]
      account: [required, text, "Its account in the chart."]
      active: [optional, flag, "No, if it must not be used."]
      closed_on: [optional, date, "The last day on which it could be used."]
      overdraft_limit: [optional, money, "Its overdraft facility, in its own currency."]
      bank_account: [optional, text, "The number that its statements print."]

  payments:
    help: Money paid out.
    key: [document]
    fields: &settlement
      document: common
      party: [blankable, text, "Who was paid, or who paid."]
      date: [required, date, "The day on which it was booked."]
      rail: [blankable, text, "The rail that it moved on."]
      amount: [required, money, "How much, as a positive amount."]
      currency: common
      rate: common
      kind: [optional, word, "Blank or trade for a supplier's payment or a customer's receipt,
        refund for the reverse. Any other word (wages, tax, loan) keeps it out of payables and
        receivables."]
      reference: [optional, text, "The bank's reference for it."]

  receipts:
    help: Money received.
    key: [document]
    fields: *settlement

  allocations:
    help: Which bills each payment settles, and which invoices each receipt settles.
    key: [settlement, document]
    parents:
      settlement: [payments, receipts]
      document: [bills, invoices, notes]
    fields:
      settlement: [required, text, "The payment or receipt."]
      document: [required, text, "The bill or invoice."]
      amount: [required, money, "How much of it, in the bill's or invoice's currency."]

  bank_lines:
    help: The bank's statement lines. Include the first days of the next month, which prove the
      payments in transit.
    key: [rail, date, amount, reference]
    fields:
      rail: [required, text, "The rail."]
      date: [required, date, "The bank's booking date."]
      amount: [required, money, "Money in is positive, money out negative."]
      balance: [required, money, "The balance after this line."]
      reference: [optional, text, "The bank's reference, or your voucher number."]
      description: [optional, text, "The bank's text."]

  statements:
    help: The dates and balances that each bank statement states. Without this table, a rail is
      covered from its first line to its last.
    key: [rail, from_date, date]
    fields:
      rail: [required, text, "The rail."]
      from_date: [required, date, "First day covered."]
      date: [required, date, "Last day covered."]
      opening: [required, money, "Opening balance."]
      closing: [required, money, "Closing balance."]

  bank_matches:
    help: Vouchers and statement lines that a person has matched. Rows with one name form a match.
    key: [match, side, reference, date, amount]
    fields:
      match: [required, text, "A name for the match."]
      rail: [required, text, "The rail."]
      side: [required, word, "Where the item stands.", [book, bank]]
      date: [required, date, "The voucher's or the statement line's date."]
      amount: [required, money, "Money in is positive, money out negative."]
      reference: [optional, text, "The voucher's number, or the bank's reference."]
      made_by: [optional, text, "Who matched them."]

  floats:
    help: The register of company money held by staff, in the base currency.
    key: [document, kind]
    fields:
      document: common
      party: [required, text, "Who holds the money."]
      date: [required, date, "When."]
      kind: [required, word, "What happened.", [issued, spent, returned]]
      amount: [required, money, "How much, as a positive amount."]

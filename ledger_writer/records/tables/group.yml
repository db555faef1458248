# Sister companies, exchange rates and dividends.

roles:
  intercompany: Balances with group companies, other than trade
  fx_unrealised: Unrealised exchange differences, where they have an account of their own
  dividends_payable: Dividends declared and unpaid

tables:
  group_members:
    help: The other companies of the group.
    key: [party]
    master: true
    fields:
      party: [required, text, "Their code in this book."]
      name: [blankable, text, "Their name."]
      book: [optional, text, "Their org in Tieout. It is read only if it lists this one."]

  confirmations:
    help: Balances that group companies have confirmed, trade included.
    key: [party, date, currency]
    fields:
      party: [required, text, "Who confirmed it."]
      date: [required, date, "As at which day."]
      balance: [required, money, "What they say that they owe us; negative if we owe them."]
      currency: [optional, currency, "Its currency, if foreign."]

  exchange_rates:
    help: Closing rates.
    key: [currency, date, account]
    fields:
      currency: [required, currency, "The foreign currency."]
      date: [required, date, "The month's last day, or its last banking day."]
      rate: [required, number, "Base currency per unit."]
      account: [optional, text, "The one account that it is for, such as another bank's."]

  dividends:
    help: Dividends, one row when declared and one when paid, per holder, in the base currency.
    key: [document, party, kind]
    fields:
      document: common
      party: [required, text, "The shareholder."]
      date: [required, date, "When."]
      kind: [required, word, "What happened.", [declared, paid]]
      holder: [required, word, "Sole owner is the individual who owns a single-member company.",
        [individual, sole_owner, company]]
      amount: [required, money, "How much, before tax."]
      tax: [blankable, money, "Income tax withheld from a payment."]

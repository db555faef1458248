# The chart, the parties, the book's settings, and the balances that its source states.

roles:
  cash: Cash on hand
  bank: Money at the bank
  clearing: Clearing and suspense accounts, which should end each month at zero
  ar_control: Trade receivables
  ap_control: Trade payables
  staff_advances: Company money held by staff
  deposits_paid: Deposits paid
  deposits_received: Deposits received
  vat_input: Deductible input VAT
  vat_output: Output VAT
  fct_payable: Foreign contractor tax withheld
  sales: Sales
  sales_deductions: Returns and discounts given
  other_income: Other income
  fx_difference: Exchange gains and losses
  result_clearing: The account that income and expense are closed through
  retained_earnings: Retained earnings

tables:
  settings:
    help: What book.toml says, one row per setting.
    key: [name]
    master: true
    from_files: false
    fields:
      name: [required, text, "The setting."]
      value: [blankable, text, "Its value; a list is separated by commas."]

  accounts:
    help: The chart of accounts. Checks find accounts by role, never by number.
    key: [code]
    master: true
    cumulative: true
    fields:
      code: [required, text, "The account's number, as the journal has it."]
      name: [blankable, text, "Its name."]
      type: [blankable, word, "Its class.", [asset, liability, equity, income, expense]]
      role: [optional, word, "What the checks take it for; none if not the regime's role."]
      active: [optional, flag, "No, if nothing more may be posted to it."]
      requires: [optional, text, "Dimensions that each line needs, such as party, order."]

  parties:
    help: Suppliers, customers and staff.
    key: [party]
    master: true
    cumulative: true
    fields:
      party: [required, text, "The code that the journal and the other tables use."]
      name: [blankable, text, "Their name."]
      tax_code: [optional, text, "Their tax code or 12-digit personal ID."]

  rules:
    help: This book's own thresholds, which replace the shipped ones on the dates they cover, and
      its own VAT rates, which add to them.
    key: [rule, value, valid_from]
    fields:
      rule: [required, word, "The rule, such as vat_rate or bank_window_days."]
      value: [required, number, "Its value."]
      valid_from: [optional, date, "First day in force."]
      valid_to: [optional, date, "Last day in force."]
      instrument: [optional, text, "The law or decision that it rests on."]

  openings:
    help: Balances brought in from before the book starts.
    key: [account, party, currency]
    fields:
      account: [required, text, "The account."]
      date: [required, date, "The book's first day, or the month end before it."]
      debit: [blankable, money, "Debit balance, in the base currency."]
      credit: [blankable, money, "Credit balance, in the base currency."]
      party: [optional, text, "Whose balance it is."]
      currency: [optional, currency, "Its currency, if foreign."]
      foreign_amount: [optional, money, "The balance in that currency."]

  stated_balances:
    help: What the source system's trial balance says, for accounts that take postings. Debit
      balances are positive. Without an openings table, the earliest stated openings open the book.
    key: [account, from_date, date]
    fields:
      account: [required, text, "The account."]
      from_date: [required, date, "First day of the span."]
      date: [required, date, "Last day of the span."]
      opening: [optional, money, "Balance before the first day."]
      debit: [optional, money, "Debits in the span."]
      credit: [optional, money, "Credits in the span."]
      closing: [blankable, money, "Balance after the last day."]

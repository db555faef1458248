# Borrowing: facilities, their movements, factoring, and costs that a person paid for us.

roles:
  loans: Loans owed
  interest_payable: Interest accrued and unpaid
  interest_expense: Interest expense

tables:
  facilities:
    help: Credit lines, loans and factoring agreements. A journal line belongs to the facility of
      the movement that it cites, or else to the only one with its account and party.
    key: [facility]
    master: true
    fields:
      facility: &facility [required, text, "The facility's code."]
      party: [required, text, "The lender or factor."]
      kind: [required, word, "Personal is what is owed to someone who paid company costs.",
        [loan, personal, factoring_recourse, factoring_non_recourse]]
      credit_limit: [blankable, money, "The most that may be owed, in its currency."]
      interest_rate: [blankable, percent, "Percent a year, until loan_rates changes it."]
      starts_on: [required, date, "First day of its term."]
      ends_on: [blankable, date, "Last day of its term."]
      day_count: [optional, number, "Days in its year: 365 if blank, or 360."]
      currency: [optional, currency, "Its currency, if foreign."]
      account: [optional, text, "Its loan account."]

  loan_rates:
    help: Changes of a facility's interest rate.
    key: [facility, date]
    fields:
      facility: *facility
      date: [required, date, "First day at the new rate."]
      interest_rate: [required, percent, "Percent a year."]

  loan_movements:
    help: The lender's record of each facility, in its currency. Interest runs from the day of a
      draw to the day before its repayment.
    key: [document, facility, kind]
    fields:
      document: common
      facility: *facility
      date: [required, date, "When. Opening rows take the day before the book starts."]
      kind: [required, word, "Opening is the principal owed then, and opening_interest the interest
        accrued.",
        [opening, opening_interest, draw, repayment, interest_paid]]
      amount: [required, money, "How much, as a positive amount."]
      invoice: [optional, text, "For a repayment that a customer made: what it settles."]

  factoring:
    help: Invoices assigned to a factor, in the invoice's currency.
    key: [document, invoice]
    fields:
      document: [required, text, "The assignment, as the journal and any draw cite it."]
      facility: *facility
      date: [required, date, "When."]
      invoice: [required, text, "The invoice."]
      treatment: [required, word, "How it was booked.", [loan, sale]]
      amount: [required, money, "How much of the invoice was assigned."]
      advance: [required, money, "What the factor paid at once."]
      fee: [optional, money, "The factor's discount and fees."]
      holdback: [optional, money, "The rest, which the factor keeps until it collects."]

  personal_outlays:
    help: Company costs that a person paid with their own money, in the base currency.
    key: [document, bill]
    fields:
      document: [required, text, "The claim, as the journal and the facility's draw cite it."]
      party: [required, text, "Who paid."]
      date: [required, date, "When."]
      amount: [required, money, "How much."]
      bill: [optional, text, "The bill in payables that it settles, if any."]

# The lines of credit and debit notes, and who may approve an adjustment, and for what.

tables:
  note_lines:
    help: The lines of each credit or debit note, with positive figures.
    key: [document, item, effect]
    fields:
      document: [required, text, "The note."]
      date: [required, date, "Its date."]
      item: [blankable, text, "The original's item; blank for a lump sum."]
      effect: [required, word, "Whether goods moved.", [return, price]]
      quantity: [blankable, number, "How many were returned, or repriced."]
      price: [blankable, number, "The price of a return, or the change in price."]
      amount: [required, money, "The line before VAT, in its note's currency."]

  reasons:
    help: The reasons that the company accepts for a note or a pay variance.
    key: [reason, applies_to]
    master: true
    fields:
      reason: [required, word, "A short name, such as defect."]
      applies_to: [required, word, "What it may explain.", [note, variance]]

  approvers:
    help: Who may approve notes and pay variances.
    key: [approver]
    master: true
    fields:
      approver: [required, text, "Their name, as approved_by gives it."]
      approval_limit: [blankable, money, "In the base currency; blank for no limit."]

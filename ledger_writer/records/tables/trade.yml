# Purchases, sales, and the taxes that come with them.

tables:
  bills:
    help: Purchase invoices, one row per document and VAT rate. List those still open when the book
      starts too, at their own dates.
    key: [document, vat_rate]
    fields:
      <<: &tax_invoice
        document: common
        party: [blankable, text, "The supplier's or customer's code."]
        serial: [blankable, text, "The invoice's serial, such as 1C26TAA."]
        number: [blankable, text, "The number printed on the invoice."]
        date: [required, date, "The invoice's date."]
        net: &net [required, money, "Amount before VAT."]
        vat_rate: &vat_rate [blankable, percent, "VAT rate in percent; blank or KCT if not subject."]
        vat: &vat [blankable, money, "VAT at that rate."]
        total: &total [required, money, "Net plus VAT, for this row."]
        due_date: [optional, date, "When payment is due."]
        currency: common
        rate: common
        form: [optional, text, "The form digit, if the serial does not begin with it."]
        other_rate: &other_rate [optional, flag,
          "Yes, if its rate is printed as KHAC, with or without a figure."]
        original_date: [optional, date, "For a replacement: the date of the first invoice."]
      kind: [optional, word, "What was bought; non_deductible if no VAT is claimed."]
      deductible_vat: [optional, money, "The VAT claimed, if less than all of it."]

  invoices:
    help: Sales invoices, one row per document and VAT rate. List those still open when the book
      starts too, at their own dates.
    key: [document, vat_rate]
    fields:
      <<: *tax_invoice
      kind: [optional, word, "What was sold; gift if it brings no revenue and no debt."]

  notes:
    help: Credit and debit notes, one row per note and VAT rate, with positive amounts.
    key: [document, vat_rate]
    fields:
      document: common
      side: [required, word, "Whose balance it adjusts.", [supplier, customer]]
      kind: [required, word, "Credit lowers the original.", [credit, debit]]
      original: [blankable, text, "The bill or invoice that it adjusts."]
      party: [blankable, text, "The supplier's or customer's code."]
      date: [required, date, "The note's date."]
      net: *net
      vat_rate: *vat_rate
      vat: *vat
      total: *total
      serial: [optional, text, "Its serial, if issued as a tax invoice."]
      number: [optional, text, "Its number in that serial."]
      currency: common
      rate: common
      reason: [optional, word, "One of the reasons table's."]
      basis: [optional, text, "The supporting document, such as minutes of a return."]
      made_by: [optional, text, "Who raised it."]
      approved_by: [optional, text, "Who approved it."]
      other_rate: *other_rate

  cancellations:
    help: Documents that were reversed. Each counts until the date given here, and not after.
    key: [document, source]
    fields:
      document: [required, text, "The bill, invoice, note, payment or receipt."]
      date: [required, date, "The date of the reversing entry."]
      source: [optional, word, "Its table, if two tables use the same number.",
        [bills, invoices, notes, payments, receipts]]
      reason: [optional, text, "Why."]

  revenue_items:
    help: Known reasons why a month's revenue differs from its invoices, such as export timing.
    key: [document, date]
    fields:
      document: [required, text, "The invoice, or the voucher where there is none."]
      date: [required, date, "Any day of the month that it affects."]
      amount: [required, money, "Revenue booked less net invoiced, in the base currency."]
      reason: [required, text, "Why they differ."]

  customs:
    help: Import declarations, in the base currency.
    key: [document]
    fields:
      document: common
      date: [required, date, "The day on which its VAT is claimed."]
      vat: [required, money, "Import VAT."]
      duty: [optional, money, "Import duty."]
      party: [optional, text, "The foreign supplier."]

  contractor_tax:
    help: Tax withheld from foreign contractors, in the base currency.
    key: [document]
    fields:
      document: common
      party: [blankable, text, "The contractor."]
      date: [required, date, "When it was withheld."]
      vat: [blankable, money, "VAT withheld, which is claimed as input VAT."]
      cit: [blankable, money, "Income tax withheld."]
      paid_on: [optional, date, "When it was paid to the tax office."]

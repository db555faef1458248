# What the tax portal lists as issued to the company, or by it.

tables:
  portal_invoices:
    help: The tax portal's invoices. Import the portal's own export, and this is filled from it.
    key: [number, serial, form, seller_tax_code]
    fields:
      side: &side [required, word, "Which list it is.", [purchase, sale]]
      form: [optional, text, "The form digit."]
      serial: [blankable, text, "The serial, such as C26TAA."]
      number: [required, text, "The invoice's number."]
      date: [required, date, "Its date."]
      seller_tax_code: [blankable, text, "The seller's tax code."]
      seller_name: [optional, text, "The seller's name."]
      buyer_tax_code: [optional, text, "The buyer's tax code."]
      buyer_name: [optional, text, "The buyer's name."]
      net: [blankable, money, "Amount before VAT."]
      vat: [blankable, money, "VAT."]
      total: [required, money, "Amount payable; negative on an adjustment that lowers."]
      currency: common
      rate: common
      # In the order in which an invoice can pass through them. The last three need no entry.
      status: [optional, word, "What has become of it; new if blank.",
        [new, replacement, adjustment, adjusted, replaced, cancelled, refused]]

  portal_lists:
    help: The dates that each of the portal's lists covers.
    key: [side, from_date, date]
    fields:
      side: *side
      from_date: [required, date, "First day covered."]
      date: [required, date, "Last day covered."]

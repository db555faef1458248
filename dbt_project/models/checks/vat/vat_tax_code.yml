models:
  - name: vat_tax_code
    description: >-
      VAT claimed from a supplier whose tax code is missing or fails its check digit. A 12-digit
      personal ID is valid.
    config:
      meta:
        code: VAT-TAX-CODE
        kind: must_be_zero
        phase: continuous
        layer: bookkeeping
        needs: [bills, tax_codes]
        accounts: [vat_input]
        reports: [purchase_vat_list]
        fed_by: [int_listed_tax_codes]
        applies_to: ["jurisdiction:VN"]
        usual_cause: A mistyped digit, or a leading zero lost in a spreadsheet.
        messages:
          missing: >-
            Bill {ref} claims {recorded} of VAT from {party}, who has no tax code. Add it to
            parties, or withdraw the claim.
          invalid: >-
            Bill {ref} claims {recorded} of VAT from {party}, whose tax code {tax_code} is not
            valid. Correct it from the invoice, or withdraw the claim.
    data_tests: [must_be_zero]

models:
  - name: vat_list_differs_from_portal
    description: Invoices on a VAT list that the tax portal has under another number or tax code.
    config:
      meta:
        severity: error
        monthly: true
        applies_to: [exported_reports]
        messages:
          details_differ: >-
            The {report} has invoice {invoice} with {party} ({tax_code}), but the portal has it as
            {issued} with {counterparty}. Correct the number or the tax code.
    data_tests: [must_be_zero]

{{ vat_integrity('invoices') }}

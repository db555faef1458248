{{ vat_integrity('bills') }}

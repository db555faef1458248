{{ vat_by_rate('vat_output') }}

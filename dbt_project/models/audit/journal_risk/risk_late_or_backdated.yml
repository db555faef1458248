models:
  - name: risk_late_or_backdated
    description: >-
      Vouchers keyed long after their date, or dated far from their document.
    config:
      meta:
        severity: warning
        messages:
          keyed_late: >-
            Voucher {entry}, for {amount}, is dated {date} but was keyed on {entered_on}. That
            month's usual delay is {usual_days:plain} day(s). Ask why it was back-dated.
          before_its_document: >-
            Voucher {entry}, for {amount}, is dated {date}, but its document was not written until
            {document_date}. Check which month it belongs to.
          long_after_its_document: >-
            Voucher {entry}, for {amount}, is dated {date}, long after its document of
            {document_date}. Check which month it belongs to, and that it was not booked then too.
    data_tests: [must_be_zero]

sources:
  - name: ledger
    description: The book. Only the ledger writer adds to it, and nothing changes it.
    tables:
      - name: companies
      - name: fiscal_periods
      - name: event_stream
      - name: journal_entries
      - name: journal_lines
      # Tables of records. The hash_chain family verifies each one that carries this tag.
      - {name: retirements, config: &records {tags: [records]}}
      - {name: settings, config: *records}
      - {name: accounts, config: *records}
      - {name: parties, config: *records}
      - {name: rules, config: *records}
      - {name: openings, config: *records}
      - {name: stated_balances, config: *records}
      - {name: bills, config: *records}
      - {name: invoices, config: *records}
      - {name: notes, config: *records}
      - {name: cancellations, config: *records}
      - {name: revenue_items, config: *records}
      - {name: customs, config: *records}
      - {name: contractor_tax, config: *records}
      - {name: rails, config: *records}
      - {name: payments, config: *records}
      - {name: receipts, config: *records}
      - {name: allocations, config: *records}
      - {name: bank_lines, config: *records}
      - {name: statements, config: *records}
      - {name: floats, config: *records}
  - name: intake
    description: What was handed in and is not, or not yet, in the book.
    tables:
      - name: unposted_vouchers

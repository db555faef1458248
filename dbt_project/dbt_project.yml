name: tieout
version: "0.1.0"
profile: tieout

flags:
  send_anonymous_usage_stats: false
  require_generic_test_arguments_property: true

on-run-start:
  - "{{ create_align_function() }}"

seeds:
  tieout:
    charts:
      +column_types: {code: text, statutory_code: text}
    rules:
      +column_types: {jurisdiction: text, value: numeric, valid_from: date, valid_to: date}

models:
  tieout:
    +materialized: view
    staging:
      +materialized: shared
    intermediate:
      +materialized: shared
      exports:
        +meta:
          shared_messages:
            filtered: >-
              The {report} is filtered ({filter}), so it need not equal the account. That is no
              fault of the books. Export it again with no filter.
            report_stale: >-
              The {report} lacks just the last vouchers ({suspects}), so it seems to have been
              exported before they were entered. Export it again.
            report_doubted: >-
              The {report} is filtered or out of date, so its items were not judged. Export it
              again.
            no_openings: >-
              The book has no opening balances, so a balance cannot be compared. Import the trial
              balance.
            no_figure: >-
              The report does not print the figure that {ref} needs. Export it again with all its
              columns.
    accounts:
      account_status: {+materialized: shared}
      movements: {+materialized: shared}
    checks:
      +post-hook: "{{ create_result_view() }}"
      +meta:
        # What the tie() macro can find. Each check supplies {account_noun} and {record_noun}.
        shared_messages:
          amount_differs: >-
            Voucher {entry} puts {recorded} on {account_noun} for {ref}, but the {record_noun}
            says {expected}. Correct whichever is mis-keyed, or reverse a repeated posting.
          not_posted: >-
            The {record_noun} {ref} of {date} should put {expected} on {account_noun}, and no
            voucher does. Post it, or correct the voucher's account, date or document number.
          posted_elsewhere: >-
            The {record_noun} {ref} of {date} should put {expected} on {account_noun}. Voucher
            {suspects} cites it, but on account {other_account}. Correct that voucher, or post only
            what it lacks. Do not post it all again.
          not_in_records: >-
            Voucher {entry} of {date} puts {recorded} on {account_noun} with no {record_noun}
            behind it. Record the document and cite it on the line, or reverse the voucher.
          party_differs: >-
            The journal cites no documents, so this was tied per party. For {party},
            {account_noun} differs by {difference}. Look at {suspects}.
          total_differs: >-
            The journal cites no documents or parties, so this was tied in total, and
            {account_noun} differs by {difference}. Look at {suspects}.
          opening_differs: >-
            The opening balance on {account_noun} for {party} is {recorded}, but the documents
            dated before the book starts come to {expected}. Correct the opening or those documents.
          opening_unlisted: >-
            No document explains the opening balance of {recorded} on {account_noun}. List the
            items that were open when the book started, at their own dates.
          no_figure: >-
            {ref} has no value in the base currency. Give its exchange rate.
          ledger_differs: >-
            The ledger holds {unexplained} more than these items explain.
      settlement: {+tags: [settlement]}
      vat: {+tags: [vat]}
      loans: {+tags: [loans]}
      group: {+tags: [group]}
      payroll: {+tags: [payroll]}
    audit:
      +post-hook: "{{ create_result_view() }}"
      +meta:
        kind: rule
        unit: count
        shared_messages:
          graph_never_built: The document graph was never built. The next close builds it.
          graph_stale: The document graph is stale. The next close builds it again.

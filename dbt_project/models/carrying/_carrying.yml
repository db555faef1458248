models:
  - name: document_citations
    description: One row per current row of a table that names documents, with those that it names.
    config: {materialized: shared}
  - name: voucher_citations
    description: One row per journal line, with the table of the document that it cites.
    config: {materialized: shared}
  - name: order_citations
    description: One row per production order and day on which a record or a voucher names it.
    config: {materialized: shared}
  - name: document_links
    description: >-
      One row per voucher or record, with the documents that checks judge together because of it.
      Documents that are linked, however distantly, are settled together or not at all.
  - name: open_documents
    description: >-
      One row per document that later closes must still read: it is open, dated later, in a
      foreign currency, or judged beside documents that it does not cite.
  - name: open_vouchers
    description: One row per voucher that later closes must still read, for the same reasons.
  - name: postings_left
    description: One row per line that a lock stores as int_postings_left.
  - name: cleared_long_ago
    description: One row per pair of a bank line and a journal line that a lock stores as int_bank_cleared.
  - name: portal_agreements
    description: One row per booking or invoice that a lock stores as int_portal_settled.
  - name: items_cleared
    description: One row per item that a lock stores as int_locked_items.
  - name: locked_premises
    description: >-
      One row per fact, beside the locked days' own records, that the carried models' rows for those
      days rest on.
  - name: carried_premises
    description: >-
      One row per other fact that what a lock carried rests on. If it stops holding, the documents
      of its subject, a party or an item, are read again. An empty subject stands for all documents,
      and a null for the locked days' rows as well.

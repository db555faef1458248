models:
  - name: int_recorded_documents
    description: >-
      One row per bill, invoice or goods receipt that is not cancelled, with what it cites.
  - name: int_graph_state
    description: >-
      One row, saying whether the graph can be relied on. It is stale once a document has changed,
      or with age.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_completeness_bands
    description: >-
      One row per kind of gap, with the ages at which a missing counterpart is a warning, an error
      and critical.

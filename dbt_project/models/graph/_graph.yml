models:
  - name: document_graph
    description: >-
      One row per staged or recorded document, with what it supersedes, cites and settles. The row
      of type `build` says when, and at which event, the company's graph was built.
    config:
      materialized: per_company
      meta: {indexed_by: doc_type}
  - name: int_graph_state
    description: >-
      Whether the graph can be relied on. It is stale once a document has changed, or with age.
    config:
      materialized: shared
  - name: int_completeness_bands
    description: The ages at which a missing counterpart is a warning, an error and critical.
    config:
      materialized: shared

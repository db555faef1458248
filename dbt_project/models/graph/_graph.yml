models:
  - name: document_graph
    description: >-
      One row per staged document, with what it supersedes and cites. The row of type `build` says
      when, and at which event, the company's graph was built.
    config:
      materialized: per_company
      meta: {indexed_by: doc_type}

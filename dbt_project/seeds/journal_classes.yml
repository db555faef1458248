seeds:
  - name: journal_classes
    description: >-
      What the journal rules must know of a statutory account beyond its role. A row applies to
      accounts of its role, or of none, and under its regime if it names one.
    config:
      column_types: {prefix: text}

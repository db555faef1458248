models:
  - name: int_notes
    description: >-
      One row per credit or debit note up to the period end, cancelled or not. A credit is negative.
  - name: int_note_lines
    description: >-
      Each note line with its note. Figures are positive in the note's own direction, whichever sign
      they were written with.
  - name: int_note_originals
    description: One row per live note and original that it cites, with what is known of that original.

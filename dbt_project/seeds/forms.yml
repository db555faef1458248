seeds:
  - name: form_lines
    description: >-
      The lines of each statement, in order, with the line that each adds to. A sign of -1 shows a
      credit as positive. A line whose key starts with a letter is not on the official form.
    config:
      column_types: {line: text, adds_to: text}
  - name: form_accounts
    description: >-
      The line of B01-DN or B02-DN that a statutory account goes to; the longest prefix decides.
      A balance on the other side goes to the opposite line, after netting within one party, one
      account or the prefix.
    config:
      column_types: {prefix: text, line: text, opposite_line: text}

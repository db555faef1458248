seeds:
  - name: rules
    description: >-
      Dated rates, thresholds and tolerances. `confirmed` is false where the figure or its dates
      were not read in the legal text. A book's own `rules` table overrides these.
  - name: currencies
    description: The ISO 4217 currencies that do not have two decimals.

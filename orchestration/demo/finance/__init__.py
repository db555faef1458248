"""Cash, loans, factoring, foreign currency, the sister company and the shareholders."""

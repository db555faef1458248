"""Proof that every check can fail: a realistic mistake for each, with its value and its record."""

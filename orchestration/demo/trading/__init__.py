"""Buying and selling, with their notes and taxes."""

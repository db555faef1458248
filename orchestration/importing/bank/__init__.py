"""Finds the account of each bank statement, and merges its lines with those already stored."""

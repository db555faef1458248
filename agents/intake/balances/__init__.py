"""The steps of reading a trial balance, or a list of balances by party."""

"""Bank statements, from spreadsheets and from the banks' own formats."""

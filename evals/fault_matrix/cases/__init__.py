"""One module per group of checks. Expected values are worked out by hand."""

"""Everything that reads what people hand in."""

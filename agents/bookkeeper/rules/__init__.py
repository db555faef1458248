"""One function for each posting rule that a type of document can name."""

"""The posting rules that a type of document can name. `proposing.RULES` lists them."""

"""How Tieout measures itself."""

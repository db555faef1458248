"""The mutation score: how often the close notices one random change to a clean book."""

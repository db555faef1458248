"""How the rules back end reads a request for a draft."""

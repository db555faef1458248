"""The reports that a close is tied to. Each has its titles in a YAML file."""

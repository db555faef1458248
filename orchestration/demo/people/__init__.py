"""The staff and their pay."""

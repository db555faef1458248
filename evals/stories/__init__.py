"""Shorthand for writing small books, shared by the fault matrix and the tests."""

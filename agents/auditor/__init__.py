"""Answers questions about the book from its checks. It can only read."""

"""Speed, measured outside the tests."""

"""The eval board: datasets are run by targets, and what they observe is graded by evaluators."""

"""The Typewriter: drafts from a description. It stores nothing."""

"""The model boundary, and its two back ends."""

import os

from agents.backends.boundary import Backend


def configured_backend() -> Backend:
    """Only naming a model switches one on. An API key that lies about does not."""
    if model := os.environ.get("TIEOUT_MODEL", "").strip():
        from agents.backends.claude import ClaudeBackend

        return ClaudeBackend(model)
    from agents.backends.rules import RulesBackend

    return RulesBackend()

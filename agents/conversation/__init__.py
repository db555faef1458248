"""What every agent's graph has in common: a request, a scope gate, and a reply."""

from collections.abc import Callable
from typing import Any, TypedDict

from agents.scope import Agent, judge

IN_SCOPE, OUT_OF_SCOPE = "in_scope", "out_of_scope"


class Turn(TypedDict, total=False):
    request: str
    scope: str
    handoff: str | None
    answer: str
    proposals: list[dict[str, Any]]


def scope_gate(agent: Agent) -> Callable[..., Turn]:
    def gate(state: Turn) -> Turn:
        verdict = judge(agent, state["request"])
        scope = IN_SCOPE if verdict.in_scope else OUT_OF_SCOPE
        return Turn(scope=scope, handoff=verdict.handoff, answer=verdict.message, proposals=[])

    return gate


def is_declined(state: Turn) -> bool:
    return state.get("scope") == OUT_OF_SCOPE

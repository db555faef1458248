"""Whose job a request is. A gate runs before any database is read or any model is asked."""

from dataclasses import dataclass
from typing import Literal

Agent = Literal["clerk", "bookkeeper", "auditor", "accountant", "typewriter"]


@dataclass(frozen=True)
class Verdict:
    """`handoff` is another agent, "human", or None if it is nobody's job here."""

    in_scope: bool
    handoff: str | None = None
    message: str = ""  # the refusal, in the request's language


def judge(agent: Agent, request: str) -> Verdict:
    return Verdict(in_scope=True)

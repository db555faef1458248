"""A target runs an agent's real graph on a case's inputs, and reports what it then observes."""

from collections.abc import Callable
from typing import Any

from evals.board.cases import Observed
from evals.targets import accountant, auditor, bookkeeper, clerk, typewriter
from evals.targets.bench import Bench, gate_only

Target = Callable[[dict[str, Any], Bench], Observed]


def _target(agent: str, run: Target) -> Target:
    return lambda inputs, bench: (
        gate_only(agent, inputs["request"]) if inputs.get("gate_only") else run(inputs, bench)
    )


_RUNS: dict[str, Target] = {
    "clerk": clerk.run,
    "bookkeeper": bookkeeper.run,
    "auditor": auditor.run,
    "accountant": accountant.run,
    "typewriter": typewriter.run,
}
TARGETS = {agent: _target(agent, run) for agent, run in _RUNS.items()}

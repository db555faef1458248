"""Turns a case and what was observed into scores and a status. It runs nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from evals.board.cases import Case, Observed
from evals.evaluators import EVALUATORS, JUDGED

Judge = Callable[[str, str], bool]


class Status(StrEnum):
    """From worst to best."""

    ERROR = "ERROR"
    FAIL = "FAIL"
    XPASS = "XPASS"
    SKIP = "SKIP"
    XFAIL = "XFAIL"
    PASS = "PASS"


FATAL = (Status.ERROR, Status.FAIL, Status.XPASS)


@dataclass(frozen=True)
class Result:
    case: Case
    status: Status
    scores: dict[str, float] = field(default_factory=dict)
    observed: Observed | None = None
    note: str = ""


def grade(case: Case, observed: Observed, judge: Judge | None) -> Result:
    scores = {
        key: float(EVALUATORS[key](expected, observed, case.outputs))
        for key, expected in case.outputs.items()
        if key != JUDGED
    }
    note = ""
    if JUDGED in case.outputs and judge:
        try:
            scores[JUDGED] = float(judge(observed["answer"], case.outputs[JUDGED]))
        except Exception as error:  # a judge that fails has passed nothing
            scores[JUDGED], note = 0.0, f"The judge failed: {error}"
    failed, excuse = {key for key, score in scores.items() if score != 1}, case.expected_failure
    if failed or not scores:
        is_excused = (
            excuse is not None
            and failed <= set(excuse.scores)
            and all(observed.get(key) == value for key, value in excuse.when.items())
        )
        status = Status.XFAIL if failed and is_excused else Status.FAIL
        return Result(
            case, status, scores, observed, note or ", ".join(sorted(failed)) or "No score."
        )
    if excuse:
        return Result(case, Status.XPASS, scores, observed, "Remove its expected_failure.")
    if JUDGED in case.outputs and not judge:
        return Result(case, Status.SKIP, scores, observed, "No model is configured to judge it.")
    return Result(case, Status.PASS, scores, observed)

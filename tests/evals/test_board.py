import pytest

from evals.board import cases
from evals.board.grading import JUDGED, Status
from evals.board.running import run_cases

pytestmark = [pytest.mark.eval, pytest.mark.system]


@pytest.mark.parametrize("case", cases.board(), ids=lambda case: case.id)
def test_case(case, database):
    [result] = run_cases([case], lambda: database)
    if result.status is Status.SKIP:
        assert JUDGED in case.outputs and result.scores, result.note
        pytest.skip(result.note)
    if result.status is Status.XFAIL:
        pytest.xfail(result.note)
    assert result.status is Status.PASS, (result.note, result.observed)

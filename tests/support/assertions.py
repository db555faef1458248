"""What a check should say about a book."""

from evals.books import named
from orchestration.sweep.results import Status


def _said(result):
    evidence = [f"{item.ref} {item.figure}: {item.message}" for item in result.evidence]
    heading = f"{result.name} is {result.status}: {result.value}, remainder {result.remainder}"
    return "\n".join([heading, *evidence, *result.steps])


def assert_passes(result):
    assert result.status is Status.PASS and result.examined > 0, _said(result)
    assert result.value == 0, _said(result)


def assert_breaks(result, value, *refs):
    """With this value, naming exactly these records, if any are given."""
    assert (result.status, result.value) == (Status.BREAK, value), _said(result)
    assert not refs or set(named(result)) == set(refs), _said(result)


def assert_mentions(result, *words):
    """A break whose evidence has these words, where the design leaves the `ref` open."""
    assert result.status is Status.BREAK, _said(result)
    assert all(word in _said(result) for word in words), _said(result)


def assert_inconclusive(result, step):
    assert result.status is Status.INCONCLUSIVE, _said(result)
    assert any(step in one for one in result.steps), _said(result)


def assert_not_applicable(result):
    assert result.status is Status.NOT_APPLICABLE, _said(result)


def assert_reports(result, value, items, remainder=0):
    """`items` are those that make up the value. A remainder is listed apart from them."""
    listed = {}
    for item in result.evidence:
        if item.figure and item.cause != "ledger_differs":
            listed[item.ref] = listed.get(item.ref, 0) + item.figure
    assert result.status is Status.REPORTED, _said(result)
    assert (result.value, result.remainder) == (value, remainder), _said(result)
    if isinstance(items, dict):
        assert listed == items, _said(result)
    else:
        assert sorted(listed.values()) == sorted(items), _said(result)

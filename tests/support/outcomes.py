"""Several checks over one book, in a form that one assertion can compare."""

from evals.books import named

QUIET = ("pass", "reported", "not_applicable")


def results(book, *codes, **scope):
    book.load(amend=True)
    return {result.name: result for result in book.sweep(*codes, **scope).results}


def trouble(book, *codes, **scope):
    """Each break with the records that it names, and each check that is inconclusive."""
    found = results(book, *codes, **scope)
    errors = [step for one in found.values() for step in one.steps if "could not run" in step]
    assert errors == []
    assert any(one.examined or one.status not in QUIET for one in found.values())
    return {
        name: named(one) if one.status == "break" else str(one.status)
        for name, one in found.items()
        if one.status not in QUIET
    }

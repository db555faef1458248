import pytest

from evals.stories.bank import Bank
from evals.stories.trade import Trade


@pytest.fixture(params=["purchases", "sales"])
def trade(book, request):
    return Trade(book, buying=request.param == "purchases")


@pytest.fixture
def purchases(book):
    return Trade(book, buying=True)


@pytest.fixture
def sales(book):
    return Trade(book, buying=False)


@pytest.fixture(params=["out", "in"])
def bank(book, request):
    return Bank(book, paying=request.param == "out")


@pytest.fixture
def paying(book):
    return Bank(book)

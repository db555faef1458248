"""Holds an exchange rate against the book's. 27.500 is a thousand times less in English."""

from datetime import date
from decimal import Decimal

from agents.bookkeeper.book import Book
from agents.bookkeeper.policy import policy
from agents.text.messages import msg

_DRIFT, _SLIP = Decimal("1.1"), Decimal(5)  # ratios: one needs a reason, the other is no rate
_NOTICE_DAYS = 92


def book_rate(book: Book, currency: str, day: date) -> Decimal | None:
    """The nearest in time. A recent notice of rates comes before the rates on documents."""
    notices = book.rows("exchange_rates", currency=currency)
    rows = [row for row in notices if abs((row["date"] - day).days) <= _NOTICE_DAYS]
    if not rows:
        tables = ("bills", "invoices", "payments", "receipts")
        rows = notices + [row for one in tables for row in book.live(one, currency=currency)]
    rated = [row for row in reversed(rows) if (row["rate"] or 0) > 0]
    return min(rated, key=lambda row: abs(row["date"] - day))["rate"] if rated else None


def misgiving(
    book: Book, currency: str, rate: Decimal, day: date, *, is_notice: bool = False
) -> tuple[str | None, bool]:
    """What is doubtful about it, and whether that rules it out.

    A notice can move the book's rate by any amount, or a wrong one could never be mended.
    """
    # The messages have no thousands marks, since those are what is in doubt.
    known = book_rate(book, currency, day)
    usual = policy()["magnitudes"].get(book.currency, {}).get(currency)
    stated = {"currency": currency, "rate": rate}
    if usual and _ratio(rate, Decimal(usual)) > _SLIP:
        doubt = msg(
            "The rate for {currency} is {rate:f}, and is about {usual}.", **stated, usual=usual
        )
        return doubt, True
    if known and (ratio := _ratio(rate, known)) > _DRIFT:
        doubt = msg(
            "The rate for {currency} is {rate:f}, and the book's is {known:f}.",
            **stated,
            known=known,
        )
        return doubt, ratio > _SLIP and not (usual or is_notice)
    if not (known or usual) and rate.as_tuple().exponent == -3 and 1 <= rate < 1000:
        doubt = msg(
            "The rate for {currency} is {rate:f}, which may mean {other:.0f}.",
            **stated,
            other=rate * 1000,
        )
        return doubt, False
    return None, False


def _ratio(one: Decimal, other: Decimal) -> Decimal:
    return max(one / other, other / one)

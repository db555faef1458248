"""The rows of reports of debts, as balances by party that may open the book."""

from collections import Counter
from collections.abc import Collection
from typing import Any, cast

from agents.intake.balances.settling import BalanceRow, Part, Printed
from agents.intake.columns.account_labels import Label, codes_of, label_of
from agents.intake.source import SourceBook, SourceRow
from agents.intake.source.collecting import grouped
from ledger_writer.records import Value

_USUAL = {"receivables": "131", "payables": "331"}


def parts_of_debts(book: SourceBook, parties: Collection[str]) -> list[Part]:
    """`parties` are those that the book has from earlier imports."""
    whole = [
        row
        for row in book.tables.get("party_balances", ())
        if _side(row) in _USUAL and row.values["closing"] is not None and not row.values["filter"]
    ]
    summed = {_side(row) for row in whole if str(row.values["report"]).endswith("summary")}
    # A detail report gives names and no codes, so it counts only where there is no summary.
    rows = [
        row
        for row in whole
        if str(row.values["report"]).endswith("summary") or _side(row) not in summed
    ]
    by_name = _codes_by_name(book) if any(not row.values["party"] for row in rows) else {}
    named = book.vouchers.parties if book.vouchers else set()
    parts = []
    for (name, _), own in grouped(rows, lambda row: (row.place.name, row.values["part"])).items():
        report = Printed(name, None, None, False, True, False, True)
        figures = [cast(dict[str, Any], row.values) for row in own]
        printed = ((one["party"] or by_name.get(one["name"]), one["name"]) for one in figures)
        labels = [cast(Label, label_of(*one)) for one in printed]
        codes = codes_of(labels, {*parties, *named})
        for row, one, label in zip(own, figures, labels, strict=True):
            account = one["account"] or _USUAL[_side(row)]
            foreign = one["currency"], one["foreign_opening"], one["foreign_closing"]
            balance = BalanceRow(one, row.place, report, Label(account), False, label, *foreign)
            parts.append(Part(balance, account, codes[label], one["from_date"], one["date"]))
            book.seen_parties.setdefault(codes[label], {"name": label.name})
    # Where two reports have a party, the first counts, and one in its currency says more.
    return sorted(parts, key=lambda part: part.row.currency is None)


def _side(row: SourceRow) -> str:
    return str(row.values["report"]).partition("_")[0]


def _codes_by_name(book: SourceBook) -> dict[Value, str]:
    """A name's code is the one that the journal has on most of the vouchers listed under it."""
    journal = {
        voucher.number: {line.party for line in voucher.lines if line.party}
        for voucher in book.vouchers or ()
    }
    lines = grouped(book.tables.get("party_lines", ()), lambda row: row.values["name"])
    votes = {
        name: Counter(code for row in own for code in journal.get(str(row.values["document"]), ()))
        for name, own in lines.items()
    }
    named = {party.get("name"): code for code, party in book.seen_parties.items()}
    return {name: own.most_common(1)[0][0] for name, own in votes.items() if own} | named

"""The rows of debt summaries, as balances by party that may open the book."""

from collections.abc import Collection
from typing import Any, cast

from agents.intake.balances.settling import BalanceRow, Part, Printed
from agents.intake.columns.account_labels import Label, codes_of, label_of
from agents.intake.source import SourceBook
from agents.intake.source.collecting import grouped

_USUAL = {"receivables_summary": "131", "payables_summary": "331"}


def parts_of_debts(book: SourceBook, parties: Collection[str]) -> list[Part]:
    """`parties` are those that the book has from earlier imports."""
    rows = [
        row
        for row in book.tables.get("party_balances", ())
        if row.values["report"] in _USUAL
        if row.values["closing"] is not None and not row.values["filter"]
    ]
    named = {line.party for voucher in book.vouchers or () for line in voucher.lines if line.party}
    parts = []
    for (name, _), own in grouped(rows, lambda row: (row.place.name, row.values["part"])).items():
        report = Printed(name, None, None, False, True, False, True)
        figures = [cast(dict[str, Any], row.values) for row in own]
        labels = [cast(Label, label_of(one["party"], one["name"])) for one in figures]
        codes = codes_of(labels, {*parties, *named})
        for row, one, label in zip(own, figures, labels, strict=True):
            account = one["account"] or _USUAL[one["report"]]
            foreign = one["currency"], one["foreign_opening"], one["foreign_closing"]
            balance = BalanceRow(one, row.place, report, Label(account), False, label, *foreign)
            parts.append(Part(balance, account, codes[label], one["from_date"], one["date"]))
            book.seen_parties.setdefault(codes[label], {"name": label.name})
    # Where two reports have a party, the first counts, and one in its currency says more.
    return sorted(parts, key=lambda part: part.row.currency is None)

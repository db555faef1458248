"""Form C12-TS, on which the insurance office says what was due, paid and left for a month."""

import re
from collections.abc import Iterator
from decimal import Decimal

from agents.intake.columns.cells import plain
from agents.intake.columns.heading import Span
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import Bad
from agents.intake.printed.exported import Exported
from agents.intake.printed.paper import Page, Paper, PaperRow, amount_of
from agents.intake.source import SourceBook, SourceRow
from agents.text.messages import msg

_TOTAL = "total"
_COLUMNS = ("accident", "social", "health", "unemployment", _TOTAL)
_SECTIONS = ("opening", "arising", "paid", "allotted", "closing")
_ROWS = ("payable", "adjustment", "over", "short", "interest")

Figures = dict[str, Decimal]  # by column
Section = dict[str, Decimal]  # one column's, by row; "" is the section's own row


class InsuranceNotice(Paper):
    def is_one(self, page: Page) -> bool:
        return super().is_one(page) or (
            len(page.sheet.rows) < 120
            and any("BHYT" in row for row in page.sheet.rows[:20])
            and all(page.find(self.patterns[name]) for name in ("opening", "arising", "closing"))
        )

    def reports(self, page: Page, book: SourceBook) -> Iterator[Exported]:
        first = next((row for row in page.rows if self._kind(row, _SECTIONS)), None)
        titles, columns = self._columns(page, first) if first else (None, {})
        if not (first and titles):
            raise page.lacks(msg("the funds' titles and the sections of form C12-TS"))
        sections, places = self._sections(page, first, columns)
        for name, what in (("arising", msg("what arose")), ("closing", msg("the closing balance"))):
            if name not in sections:
                raise page.lacks(what)
        boxes = {
            column: _boxes(
                {
                    name: {
                        row: figures[column] for row, figures in rows.items() if column in figures
                    }
                    for name, rows in sections.items()
                },
                column == _TOTAL,
            )
            for column in dict.fromkeys([*columns.values(), _TOTAL])
        }
        rows = [
            SourceRow(
                {"box": box, "fund": None if fund == _TOTAL else fund, "amount": amount},
                page.sheet.place(places.get(box, places["arising"])),
            )
            for fund, own in boxes.items()
            for box, amount in own.items()
        ]
        span = page.heading_above(titles).span
        units = (self.patterns["unit"].search(row.plain) for row in page.rows)
        yield Exported(
            "insurance_notice",
            page.sheet.place(titles.number),
            {"filed_figures": rows},
            rows=len(rows),
            total=boxes[_TOTAL]["closing"],
            span=span if isinstance(span, Span) else None,
            part=next((found[1].upper() for found in units if found), None),
        )

    def _kind(self, row: PaperRow, kinds: tuple[str, ...]) -> str | None:
        return next((kind for kind in kinds if self.patterns[kind].match(row.label)), None)

    def _goes_on(self, row: PaperRow) -> bool:
        """A PDF breaks a long label over lines, and may put its figures on any of them."""
        words = (str(cell) for cell in row.cells if len(str(cell)) > 1 and amount_of(cell) is None)
        return next(words, "a")[0].islower() and not self._kind(row, (*_ROWS, "up", "down"))

    def _columns(self, page: Page, first: PaperRow) -> tuple[PaperRow | None, dict[int, str]]:
        """Where each fund's column starts. Its title may be on any row of the header."""
        titles = [
            (row, at, name)
            for row in page.rows[: page.rows.index(first)]
            for at, cell in enumerate(map(plain, row.cells))
            if at and (name := next((one for one in _COLUMNS if self._is_title(one, cell)), None))
        ]
        header = next((row for row, _, name in titles[::-1] if name == "health"), None)
        if not header:
            return None, {}
        found: dict[str, int] = {}
        for row, at, name in sorted(titles, key=lambda one: abs(one[0].number - header.number)):
            if abs(row.number - header.number) < 3:
                found.setdefault(name, at)
        return header, {at: name for name, at in found.items()}

    def _is_title(self, name: str, cell: str) -> bool:
        return bool(self.patterns[name].match(cell) and not self.patterns["no_title"].search(cell))

    def _sections(
        self, page: Page, first: PaperRow, columns: dict[int, str]
    ) -> tuple[dict[str, dict[str, Figures]], dict[str, int]]:
        """The labels of rows repeat between sections. Also gives each section's row."""
        sections: dict[str, dict[str, Figures]] = {}
        places: dict[str, int] = {}
        section, kind, parent = "", None, None
        for row in page.rows[page.rows.index(first) :]:
            if (name := self._kind(row, _SECTIONS)) and name not in sections:
                section, kind, places[name] = name, "", row.number
                sections[name] = {}
            elif row.label and (kind in sections[section] or not self._goes_on(row)):
                way = self._kind(row, ("up", "down"))
                parent = parent if way else self._kind(row, _ROWS)
                kind = f"{parent} {way}" if parent and way else parent
                if kind is None and section == "paid" and len(row.label) < 100:
                    kind = f"payment {row.number}"
            if kind is not None and (figures := _figures(row, columns)):
                if kind == "interest" and row.label.startswith("tong"):
                    sections[section].pop(kind, None)
                sections[section].setdefault(kind, figures)
        return sections, places


def _figures(row: PaperRow, columns: dict[int, str]) -> Figures:
    """A fund may be divided into several columns. Raises UnreadableError."""
    parts: dict[str, list[Decimal]] = {}
    for at, cell in enumerate(row.cells):
        start = max((one for one in columns if one <= at), default=None)
        if start is None or cell == "":
            continue
        is_figure = isinstance(cell, Bad) or re.fullmatch(r"#.*|\S*\d\S*", str(cell).strip())
        amount = row.at(at) if is_figure else amount_of(cell)
        if amount is not None:
            parts.setdefault(columns[start], []).append(amount)
    figures = {
        name: own[-1] if len(own) > 2 and sum(own[:-1]) == own[-1] else sum(own, ZERO)
        for name, own in parts.items()
    }
    funds = [amount for name, amount in figures.items() if name != _TOTAL]
    read = sum(funds, ZERO)
    if any(funds) and abs(figures.setdefault(_TOTAL, read) - read) > len(funds):
        cause = msg(
            "the file states a total of {stated:,f}, but the funds add up to {read:,f}",
            stated=figures[_TOTAL],
            read=read,
        )
        raise row.sheet.refusal(cause, row.number)
    return figures


def _boxes(sections: dict[str, Section], is_total: bool) -> dict[str, Decimal]:
    arising, paid, allotted = (sections.get(name, {}) for name in _SECTIONS[1:4])
    interest = arising.get("interest", ZERO)
    due = _net(arising, "payable") + _net(arising, "adjustment")
    if arising.get("") and arising[""] != due:
        due = arising[""] - interest
    # A payment is for all funds together, and the office then allots it.
    sent = paid.get("") or sum(paid.values(), ZERO)
    shared = allotted.get("") or sum(allotted.values(), ZERO)
    return {
        "opening": _balance(sections.get("opening", {})),
        "due": due,
        "interest": interest,
        "paid": sent if is_total else sent or shared,
        "closing": _balance(sections["closing"]),
    }


def _net(section: Section, row: str) -> Decimal:
    """A row may be blank, and have only its increase and decrease under it."""
    up, down = (section.get(f"{row} {way}", ZERO) for way in ("up", "down"))
    return section.get(row) or up - abs(down)


def _balance(section: Section) -> Decimal:
    """What is owed is positive. The form prints an overpayment on a row of its own, unsigned."""
    owed = section.get("short", ZERO) - abs(section.get("over", ZERO))
    if not section.keys() & {"short", "over"}:
        owed = section.get("payable", ZERO)
    owed += section.get("interest", ZERO)
    stated = section.get("")
    return owed if not stated or stated == -owed else stated

"""The typed values of XML elements. XML has one spelling for each, so nothing is settled."""

import re
from datetime import date, datetime
from decimal import Decimal

from agents.intake.formats.dates import YEARS, date_readings, read_month
from agents.intake.formats.numbers import LIMIT, currency_code
from agents.intake.formats.xml_parts import Node
from agents.intake.source import SourceFile
from agents.intake.source.errors import Problem, Problems
from agents.text import quoted
from agents.text.messages import msg

_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", re.ASCII)


class NodeValues:
    """Each method gives None for an absent element, and also, once reported, for a wrong one."""

    def __init__(self, file: SourceFile, problems: Problems) -> None:
        self._file, self._problems = file, problems

    def period(self, criteria: Node, tag: str) -> date | None:
        period, year = criteria.get(tag), criteria.get(f"{tag}Year")
        if not period or not year:
            return None
        # Periods 0 and 13 hold a year's opening and closing entries.
        number = min(max(int(period), 1), 12) if re.fullmatch(r"\d\d?", period) else period
        month = read_month(f"{year}-{number}")
        if isinstance(month, date):
            return month
        cause = msg(
            "{tag} {period} of {year} is not a month",
            tag=tag,
            period=quoted(period),
            year=quoted(year),
        )
        self.report(criteria, cause)
        return None

    def required(self, node: Node, tag: str) -> str | None:
        if not (value := node.get(tag)):
            self.report(node, msg("{tag} is missing", tag=tag))
        return value

    def number(self, node: Node | None) -> Decimal | None:
        if node is None:
            return None
        if _DECIMAL.fullmatch(node.text) and abs(value := Decimal(node.text)) < LIMIT:
            return Decimal(f"{value:f}")
        text = quoted(node.text)
        self.report(
            node, msg("{text} is not an amount such as 1234.50, of up to 15 digits", text=text)
        )
        return None

    def currency(self, node: Node | None) -> str | None:
        code = currency_code(node.text) if node else None
        if node and not code:
            self.report(node, msg("{text} is not a currency code", text=quoted(node.text)))
        return code

    def day(self, parent: Node, *paths: str) -> date | None:
        if not (node := parent.find(*paths)):
            return None
        day, other = date_readings(node.text)
        if isinstance(day, date) and day == other:
            return day
        text = quoted(node.text)
        cause = msg("{text} is not a date such as 2026-07-31, from 1900 to 2199", text=text)
        self.report(node, cause)
        return None

    def moment(self, parent: Node, transaction: Node) -> datetime | None:
        node, day = parent.find("SystemEntryDate"), self.day(parent, "SystemEntryDate")
        if node is None or day is None:
            return None
        time = transaction.get("SystemEntryTime") or node.text.partition("T")[2] or "00:00"
        try:
            moment = datetime.fromisoformat(time if "T" in time else f"{day}T{time}")
        except ValueError:
            moment = None
        if moment is None or moment.year not in YEARS:
            self.report(node, msg("{time} is not a time such as 14:30:00", time=quoted(time)))
        return moment

    def report(self, node: Node, cause: str) -> None:
        self._problems.add(Problem(self._file.path.name, cause, node.row, node.tag))

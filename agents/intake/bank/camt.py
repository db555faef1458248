"""Reads CAMT.053. Only an entry's own amount moves the balance, never those of its details."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from agents.intake.formats.numbers import currency_code
from agents.intake.formats.xml_parts import Node, stream
from agents.intake.formats.xml_values import NodeValues
from agents.intake.source import Place, SourceFile
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem, Problems
from agents.intake.source.statement import Statement, StatementLine, first_day
from agents.text.messages import msg

_MESSAGE = "BkToCstmrStmt"
_COMMENT = re.compile(r"<!--.*?(?:-->|$)", re.DOTALL)
_TAG = re.compile(r"<(/?)(?:[\w.-]+:)?([\w.-]+)[^<>]*?(/?)>")
_NO_REFERENCE = ("NOTPROVIDED", "NONREF")
_BALANCE_KIND = ("Tp/CdOrPrtry/Cd", "Tp/CdOrPrtry/Prtry", "Tp/Cd")
_MOST_WORDS = 40  # a batch may have thousands of details


def read_camt(file: SourceFile, head: str) -> list[Statement]:
    """`head` is the start of the file."""
    problems = Problems()
    reader = _Reader(file, NodeValues(file, problems))
    root, *path = _path_to_message(head)
    stream(file, root, {"/".join([*path, "Stmt"]): reader.add})
    if not reader.statements:
        problems.add(Problem(file.path.name, msg("is CAMT.053, but holds no statement")))
    problems.raise_if_any()
    return reader.statements


def _path_to_message(head: str) -> list[str]:
    """Usually Document alone leads to it, but a bank's network may add an envelope."""
    path: list[str] = []
    for closing, tag, empty in _TAG.findall(_COMMENT.sub("", head)):
        if tag == _MESSAGE:
            break
        if closing:
            del path[-1:]
        elif not empty:
            path.append(tag)
    return [*path, _MESSAGE]


class _Reader:
    def __init__(self, file: SourceFile, values: NodeValues) -> None:
        self.statements: list[Statement] = []
        self._file, self._values, self._day = file, values, values.day

    def add(self, node: Node) -> None:
        balances = grouped(node.all("Bal"), lambda one: one.get(*_BALANCE_KIND))
        # The pages of a long statement meet at interim balances.
        interim = balances.get("ITBD", [])
        closings = balances.get("CLBD") or interim[-1:]
        openings = balances.get("OPBD") or balances.get("PRCD") or interim[:1]
        opening = next((one for one in openings if one not in closings), None)
        closing = closings[-1] if closings else None

        statement = Statement(
            Place(self._file, None, node.row),
            "CAMT.053",
            node.get("Acct/Id/IBAN", "Acct/Id/Othr/Id"),
            self._values.currency(node.find("Acct/Ccy")) or _currency(node),
            opening=self._signed(opening) if opening else None,
            closing=self._signed(closing) if closing else None,
        )
        first, last = self._day(node, "FrToDt/FrDtTm"), self._day(node, "FrToDt/ToDtTm")
        opened, closed = (
            self._day(one, "Dt/Dt", "Dt/DtTm") if one else None for one in (opening, closing)
        )
        if first and last and closed and not first <= closed <= last:
            first = last = None
        statement.to_date = last or closed
        statement.from_date = first or (opened and first_day(opened, statement.to_date))
        for entry in node.all("Ntry"):
            booked = entry.get("Sts/Cd", "Sts/Prtry", "Sts") in ("BOOK", None)
            if booked and (line := self._line(entry, statement.to_date)):
                statement.lines.append(line)
        statement.turn_reversals()
        self.statements.append(statement)

    def _line(self, entry: Node, last_day: date | None) -> StatementLine | None:
        value_date = self._day(entry, "ValDt/Dt", "ValDt/DtTm")
        day = self._day(entry, "BookgDt/Dt", "BookgDt/DtTm") or value_date or last_day
        amount = self._signed(entry)
        if day is None:
            self._values.report(entry, msg("{tag} is missing", tag="BookgDt"))
        if day is None or amount is None:
            return None
        details = [one for group in entry.all("NtryDtls") for one in group.all("TxDtls")]
        references = [entry.get("AcctSvcrRef", "NtryRef")]
        if len(details) == 1:
            references += [details[0].get(f"Refs/{tag}") for tag in ("AcctSvcrRef", "EndToEndId")]
        other_side = "Dbtr" if amount > 0 else "Cdtr"
        words = [entry.get("AddtlNtryInf")]
        words += [word for one in details for word in _words(one, other_side)]
        said = [word for word in dict.fromkeys(words) if word and word not in _NO_REFERENCE]
        return StatementLine(
            day,
            amount,
            entry.row,
            reference=next((one for one in references if one and one not in _NO_REFERENCE), None),
            description=" ".join(said[:_MOST_WORDS]) or None,
            value_date=value_date,
            is_reversal=entry.get("RvslInd") in ("true", "1"),
        )

    def _signed(self, node: Node) -> Decimal | None:
        """By the standard, the indicator gives the direction on a reversal too."""
        side = node.get("CdtDbtInd")
        if side not in ("CRDT", "DBIT"):
            self._values.report(node, msg("CdtDbtInd must be CRDT or DBIT"))
        self._values.required(node, "Amt")
        amount = self._values.number(node.find("Amt"))
        return amount and (-abs(amount) if side == "DBIT" else amount)


def _currency(statement: Node) -> str | None:
    amount = statement.find("Bal/Amt", "Ntry/Amt")
    return currency_code(amount.attributes.get("Ccy", "")) if amount else None


def _words(detail: Node, other_side: str) -> Iterator[str | None]:
    yield detail.get(f"RltdPties/{other_side}/Nm", f"RltdPties/{other_side}/Pty/Nm")
    for remittance in detail.all("RmtInf"):
        yield from (text.text for text in remittance.all("Ustrd"))
        yield remittance.get("Strd/CdtrRefInf/Ref")
    yield detail.get("AddtlTxInf")
    yield detail.get("Refs/EndToEndId")

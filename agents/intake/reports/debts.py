"""Receivables and payables: the summary, the detail, and the detail by invoice."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from itertools import pairwise

from agents.intake.columns.headers import Header
from agents.intake.formats.numbers import ZERO, currency_code
from agents.intake.formats.sheet import Sheet
from agents.intake.printed.body import Body, Line
from agents.intake.printed.exported import Exported, sum_of
from agents.intake.printed.form import Form
from agents.intake.printed.paper import foreign
from agents.intake.printed.rows import Role
from agents.intake.reports.running import Running, code_and_name, net, opening_above, total
from agents.intake.reports.sides import other_signs, side_named
from agents.intake.source import SourceRow
from agents.intake.source.collecting import grouped, the_one
from agents.text.messages import msg
from ledger_writer.records import Type, Value

RECEIVABLES, PAYABLES = "receivables", "payables"
_USUAL = {RECEIVABLES: "131", PAYABLES: "331"}
_OWED = {
    RECEIVABLES: re.compile(r"phai thu|receivable|\bar\b"),
    PAYABLES: re.compile(r"phai tra|payable|\bap\b"),
}
# FAST calls a supplier "khách" too, so that word alone says nothing.
_PARTIES = {
    RECEIVABLES: re.compile(r"khach hang|nguoi mua|\bkh\b|customer|phai thu|receivable|\b131"),
    PAYABLES: re.compile(r"nha cung cap|nguoi ban|\bncc\b|supplier|vendor|phai tra|payable|\b331"),
}
_ACCOUNT = re.compile(r"[1-9]\d\d[\w.]*")


class _Debts(Form):
    """One file may hold both sides, and is then two reports."""

    def reports(self, body: Body) -> Iterator[Exported]:
        _name_the_parties(body)
        accounts = {line.values["account"] for line in body.lines} - {None}
        sides = set(map(_side_of, accounts))
        named = side_named([body.heading.title], _OWED)
        if len(sides) > 1 and not named:
            by_side = grouped(body.lines, lambda line: _side_of(line.values["account"] or "1"))
            for side, lines in by_side.items():
                yield self._report(replace(body, lines=lines), side)
            return
        account = body.heading.account
        found = (account and _side_of(account)) or named or the_one(sides)
        found = found or side_named([body.heading.title, *other_signs(body)], _PARTIES)
        if not found:
            raise body.grid.sheet.refusal(
                msg(
                    'does not show whether it lists receivables or payables; put "phai thu" or '
                    '"phai tra" in the file\'s name'
                )
            )
        yield self._report(body, found)

    def _report(self, body: Body, side: str) -> Exported:
        report = self.read(body, side)
        account = report.account
        if not account and (own := the_one(line.values["account"] for line in body.lines)):
            account = None if own.startswith(_USUAL[side]) else own
        parts = (report.part, None if account == _USUAL[side] else account, body.foreign_currency)
        report.part = " ".join(filter(None, parts)) or None
        return report

    def read(self, body: Body, side: str) -> Exported:
        raise NotImplementedError


def _side_of(account: str) -> str:
    return RECEIVABLES if account < "3" else PAYABLES


def _name_the_parties(body: Body) -> None:
    stated, book = body.heading.account, body.grid.book
    currency_of = cache(
        lambda own: foreign(currency_code(own or "") or body.heading.currency, book)
    )
    for line in body.lines:
        values = line.values
        account = _ACCOUNT.match(line.text("debt_account", "account") or "")
        values["account"] = account[0] if account else stated
        values["currency"] = currency_of(values.get("currency"))
        values["party"], values["name"] = code_and_name(line, "party")


def _into_base_currency(body: Body) -> None:
    """Afterwards, a figure with no prefix is in the base currency."""
    columns = body.grid.header.columns
    converted = [name for name in columns if name.startswith("converted_")]
    is_foreign = body.foreign_currency and not any(name.startswith("foreign_") for name in columns)
    unconverted = body.grid.of_type(Type.MONEY) if is_foreign and not converted else []
    for values in (line.values for line in body.lines):
        for name in converted:
            plain = name.removeprefix("converted_")
            values.setdefault(f"foreign_{plain}", values.get(plain))
            values[plain] = values.get(name)
        for name in unconverted:
            values[f"foreign_{name}"] = values.pop(name, None)


def _with_sides(body: Body, side: str) -> None:
    """Increases and decreases become debits and credits. A lone "Nợ" is what is owed."""
    for name in ("opening", "closing"):
        if f"{name}_debit" in body.grid and f"{name}_credit" not in body.grid:
            for line in body.lines:
                line.values[name] = line.values.pop(f"{name}_debit", None)
    names = ("debit", "credit") if side == RECEIVABLES else ("credit", "debit")
    for own, name in zip(("increase", "decrease"), names, strict=True):
        for line in body.lines if own in body.grid else ():
            line.values.setdefault(name, line.values.get(own))


def _sign(steps: list[tuple[Decimal, Decimal]], side: str) -> int:
    """Of a balance in one column, from how it changes and the net debits that change it."""
    votes = sum((change == moved) - (change == -moved) for change, moved in steps if moved)
    return 1 if votes > 0 or (not votes and side == RECEIVABLES) else -1


def _balance(line: Line, name: str, sign: int) -> Decimal | None:
    """Debits are positive. None if its cells are blank."""
    if (sided := net(line, f"{name}_debit", f"{name}_credit")) is not None:
        return sided
    return None if (alone := line.values.get(name)) is None else alone * sign + 0


def _party(line: Line) -> dict[str, Value]:
    return line.texts("party", "name", "account")


def _net_closing(rows: list[SourceRow], side: str) -> Decimal | None:
    closing = sum_of(rows, "closing")
    closing = sum_of(rows, "foreign_closing") if closing is None else closing
    return closing and (closing if side == RECEIVABLES else -closing)


class DebtSummary(_Debts):
    def is_ruled_out(self, columns: Collection[str]) -> bool:
        return "date" in columns

    def is_sure(self, sheet: Sheet, header: Header) -> bool:
        """A trial balance may have a column of parties too, but it has other accounts."""
        columns = header.columns
        if "account_name" in columns or len(columns) < 4:
            return False
        if "account" in columns:
            cells = (cell for [cell] in sheet.texts_below(header.index, columns["account"]))
            are_usual = (cell[:3] in _USUAL.values() for cell in cells if _ACCOUNT.match(cell))
            if (first := next(are_usual, None)) is not None:
                return first and all(are_usual)
        return side_named([header.title("party"), header.title("name")], _PARTIES) is not None

    def read(self, body: Body, side: str) -> Exported:
        _with_sides(body, side)
        _into_base_currency(body)
        steps = [
            (net(line, "closing", "opening") or ZERO, net(line, "debit", "credit") or ZERO)
            for line in body.records
        ]
        sign, rows = _sign(steps, side), []
        for line in body.records:
            balances: dict[str, Value] = {
                name: _balance(line, name, sign) or ZERO
                for name in ("opening", "closing", "foreign_opening", "foreign_closing")
                if line.values.keys() & {name, f"{name}_debit", f"{name}_credit"}
                and (line.values["currency"] or not name.startswith("foreign"))
            }
            own = line.texts("tax_code", "currency") | line.figures("debit", "credit")
            rows.append(line.row(**_party(line), **own, **balances))
        return body.exported(f"{side}_summary", _net_closing(rows, side), party_balances=rows)


class DebtDetail(_Debts):
    def read(self, body: Body, side: str) -> Exported:
        _with_sides(body, side)
        _into_base_currency(body)
        records = body.records
        steps = [
            (line.values["balance"] - above.values["balance"], net(line, "debit", "credit") or ZERO)
            for above, line in pairwise(body.lines)
            if above.values.get("balance") and line.values.get("balance")
        ]
        parties = _by_party(body.lines)
        first = opening_above(body) if len(parties) == 1 else None
        base, other = (
            Running(
                body,
                partial(_balance, name=f"{prefix}balance", sign=_sign(steps, side)),
                partial(net, plus=f"{prefix}debit", minus=f"{prefix}credit"),
                None if prefix else first,
            )
            for prefix in ("", "foreign_")
        )
        has_base = any("debit" in line.values for line in body.lines)
        balances = []
        for lines in parties:
            line = next((one for one in lines if one.role is Role.RECORD), lines[-1])
            own = _party(line) | line.texts("tax_code", "currency")
            if has_base:
                own["opening"], own["closing"] = base.ends(lines)
                own |= {name: total(lines, name) for name in ("debit", "credit")}
            if own["currency"] and any("foreign_debit" in one.values for one in lines):
                own["foreign_opening"], own["foreign_closing"] = other.ends(lines)
            balances.append(lines[0].row(**own))
        if not body.foreign_currency and "converted_debit" not in body.grid:
            base.check([row.values.get("closing") for row in balances])
        rows = [
            line.row(
                **_party(line),
                **line.texts("document", "contra", "number", "invoice_date", "description"),
                **line.figures("debit", "credit"),
                posted_on=line.values["date"],
            )
            for line in records
        ]
        tables = {"party_balances": balances, "party_lines": rows, "open_invoices": []}
        return body.exported(f"{side}_detail", _net_closing(balances, side), **tables)


def _by_party(lines: list[Line]) -> list[list[Line]]:
    """One balance runs through a party's lines, unless each of its accounts has an opening."""
    parties = []
    for key, own in grouped(lines, lambda line: line.text("party", "name")).items():
        opened = {line.values["account"] for line in own if line.role is Role.OPENING} - {None}
        if key and len(opened) > 1:
            by_account = grouped(own, lambda line: line.values["account"])
            parties += [some for account, some in by_account.items() if account]
        elif key:
            parties.append(own)
    return parties


class DebtsByInvoice(_Debts):
    groups_open = True

    def read(self, body: Body, side: str) -> Exported:
        """What a party owed from before is a row with no invoice, unless the totals omit it."""
        roles = [Role.RECORD] + [Role.OPENING] * (body.includes_openings is not False)
        rows = [
            line.row(
                **line.texts("party", "name", "document", "number", "due_date"),
                invoice_date=line.text("invoice_date", "date"),
                total=line.figure("total") if line.role is Role.RECORD else None,
                remaining=line.figure("remaining"),
            )
            for line in body.lines
            if line.role in roles and (line.role is Role.RECORD or line.figure("remaining"))
        ]
        tables = {"party_balances": [], "party_lines": [], "open_invoices": rows}
        report = body.exported(f"{side}_detail", sum_of(rows, "remaining"), **tables)
        return replace(report, part="invoices", days=[])

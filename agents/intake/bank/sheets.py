"""Reads the statements on one sheet of a bank's spreadsheet or CSV."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date
from decimal import Decimal

from agents.intake.bank.amounts import NotAStatementError, check_direction, read_lines
from agents.intake.bank.blocks import Block, Row, split_blocks
from agents.intake.bank.cells import Cells, printed_currencies, with_every_column
from agents.intake.bank.chain import in_order, links
from agents.intake.bank.layout import TITLES
from agents.intake.bank.recognising import names_its_bank_account
from agents.intake.bank.strays import use_strays
from agents.intake.columns.cells import plain
from agents.intake.columns.double_entry import is_headed_as_statement
from agents.intake.columns.titles import pattern
from agents.intake.columns.values import Values, code
from agents.intake.formats.numbers import ZERO, currency_code
from agents.intake.source.collecting import grouped, the_one
from agents.intake.source.statement import Statement, StatementLine, first_day
from agents.intake.source.wording import by_surface, say_column
from agents.text import quoted
from agents.text.messages import msg, named

_LEDGER_TITLE = re.compile(pattern(TITLES.data["ledger_titles"]))
_LEDGER_CODE = re.compile(r"[1-9]\d{2,5}(?:[.-]\w+)?")


def read_statement_sheet(values: Values) -> None:
    sheet, book = values.grid.sheet, values.grid.book
    try:
        book.statements += _SheetReader(values).statements()
    except NotAStatementError as why:
        cause = msg(
            "has the columns of a bank statement, but {why}. If it is a journal, name it "
            "journal, or say which column holds the account with {option}",
            option=by_surface(command="--map TITLE=account", desk=say_column("account")),
            why=why,
        )
        if sheet.file.named and sheet.is_alone:
            values.grid.refuse(cause)
        else:
            book.leave_out(sheet.label, cause)


class _SheetReader:
    def __init__(self, values: Values) -> None:
        self._grid = grid = values.grid
        self._sheet, self._header = grid.sheet, with_every_column(grid.header)
        self._check_title()
        self._blocks = split_blocks(grid, self._header)
        rows = [row for block in self._blocks for row in block.lines]
        self._check_accounts(rows)
        for name in self._header.inferred:
            said = {"title": quoted(self._header.title(name)), "name": named(name)}
            grid.note(
                msg("column {title} was read as {name}, as the running balance shows.", **said)
            )
        self._currency = the_one(printed_currencies(self._header, rows))
        known = [self._blocks[0].fact("currency"), self._currency, *map(_currency, rows[:1])]
        currency = next((str(one) for one in known if one), None)
        self._cells = Cells(values, self._header, self._blocks, currency)

    def statements(self) -> list[Statement]:
        statements: list[Statement] = []
        for block in self._blocks:
            before = self._grid.problems.count
            whole = self._statement(block, statements[-1] if statements else None)
            if self._grid.problems.count > before:
                continue
            check_direction(whole.lines, self._header, (whole.opening, whole.closing))
            self._check_is_one_sided(whole)
            parts = self._by_account(whole, block)
            for part in parts:
                part.lines = in_order(_by_value_date(part), part.opening)
                part.currency = part.currency or self._assumed_currency(part)
            if len(parts) == 1:
                for note in use_strays(parts[0], block, self._cells):
                    self._grid.note(note)
                self._check_totals(parts[0], block)
            statements += parts
        return statements

    def _statement(self, block: Block, previous: Statement | None) -> Statement:
        cells = self._cells
        ends = cells.stated_balance(block, "opening"), cells.stated_balance(block, "closing")
        account, currency = block.fact("account"), block.fact("currency") or self._currency
        row = block.lines[0].number if block.lines else self._header.index + 1
        statement = Statement(
            self._sheet.place(row),
            "table",
            str(account) if account else None,
            str(currency) if currency else None,
            read_lines(block.lines, cells, self._header, ends),
            *ends,
            cells.stated_day(block, "from", "lone_from", "month_from"),
            cells.stated_day(block, "to", "lone_to", "closing_date", "month_to"),
        )
        if not statement.from_date and (opened := cells.stated_day(block, "opening_date")):
            statement.from_date = first_day(opened, statement.to_date)
        # A heading that is printed once holds for every statement under it.
        if previous and statement.account in (None, previous.account):
            statement.account = previous.account
            statement.currency = statement.currency or previous.currency
        elif previous and not (statement.from_date or statement.to_date):
            statement.from_date, statement.to_date = previous.from_date, previous.to_date
        return statement

    def _by_account(self, whole: Statement, block: Block) -> list[Statement]:
        """A column of accounts or currencies may be the other side's. The balances tell."""
        rows = {row.number: row for row in block.lines}
        accounts = {n: whole.account or _account(row) for n, row in rows.items()}
        currencies = {n: whole.currency or _currency(row) for n, row in rows.items()}
        if None in accounts.values() or "bank_only" in self._header.columns:
            own = len(set(accounts.values())) == 1 and len(rows) > 1
            accounts = accounts if own else dict.fromkeys(rows, whole.account)
        if None in currencies.values():
            currencies = dict.fromkeys(rows, whole.currency)
        groups = grouped(whole.lines, lambda line: (accounts[line.row], currencies[line.row]))
        if len(groups) == 1:
            [(whole.account, whole.currency)] = groups
        apart, together = sum(links(own, None) for own in groups.values()), links(whole.lines, None)
        if len(groups) < 2 or apart < together or (whole.opening, whole.closing) != (None, None):
            return [whole]
        return [
            replace(whole, account=account, currency=currency, lines=lines)
            for (account, currency), lines in groups.items()
        ]

    def _assumed_currency(self, statement: Statement) -> str | None:
        amounts = [abs(line.amount) for line in statement.lines]
        like_dong = max(amounts, default=0) >= 100_000 and not any(one % 1 for one in amounts)
        if not (self._header.vietnamese and like_dong):
            return None
        self._grid.book.notes.append(
            msg("{label} names no currency, and was taken to be in VND.", label=self._sheet.label)
        )
        return "VND"

    def _check_title(self) -> None:
        above = [cell for row in self._sheet.rows[: self._header.index] for cell in row]
        if any(
            "sao ke" in one or "statement" in one or "so phu" in one for one in map(plain, above)
        ):
            return
        for title in (*above, self._sheet.name or "", self._sheet.file.path.stem):
            if _LEDGER_TITLE.match(plain(title).replace("_", " ")):
                raise NotAStatementError(
                    msg("it is headed {title}, as one of the books is", title=quoted(title))
                )

    def _check_accounts(self, rows: list[Row]) -> None:
        """On what is surely a statement, they are the bookkeeper's notes of the other side."""
        sheet, header = self._sheet, self._header
        is_sure = is_headed_as_statement(sheet, header) or (
            header.columns.keys() >= {"balance", "debit"} and names_its_bank_account(sheet, header)
        )
        for name in ("contra", "account"):
            found = {str(code(row.cells.get(name, "")) or "") for row in rows} - {""}
            if name == "account":  # a lone name or short number can be the bank's own
                is_ledger = len(found) > 1 and not any(re.search(r"\d{7}|[x*]\d", a) for a in found)
            else:
                is_ledger = bool(found) and all(map(_LEDGER_CODE.fullmatch, found))
            if is_sure and (is_ledger or all(map(_LEDGER_CODE.fullmatch, found))):
                for row in rows:
                    row.cells.pop(name, None)
            elif is_ledger:
                raise NotAStatementError(
                    msg("it names ledger accounts, such as {found}", found=quoted(min(found)))
                )

    def _check_is_one_sided(self, statement: Statement) -> None:
        """A journal whose account column has an unknown title looks like a bare statement."""
        days: defaultdict[date, Decimal] = defaultdict(Decimal)
        for line in statement.lines:
            days[line.date] += line.amount
        bare = statement.account is None and statement.balances() is None
        if bare and days and not any(days.values()):
            raise NotAStatementError(
                msg("it has no balance, and its debits equal its credits each day")
            )

    def _check_totals(self, statement: Statement, block: Block) -> None:
        """Balances prove more than totals do, and a statement that fails them is still read."""
        if statement.opening is not None and statement.closing is not None:
            return
        for name in ("debit", "credit") if block.totals and not statement.gaps() else ():
            stated = [abs(self._cells.money(row, name, False) or ZERO) for row in block.totals]
            read = abs(sum(self._cells.money(row, name) or ZERO for row in block.lines))
            if any(stated) and read not in (*stated, sum(stated)):
                cause = msg(
                    "the file states a total of {stated:,f}, but its lines add up to {read:,f}",
                    stated=stated[-1],
                    read=read,
                )
                self._grid.refuse(cause, block.totals[-1].number, self._header.title(name))


def _account(row: Row) -> str | None:
    account = code(row.cells.get("account", ""))
    return account.strip("'") if isinstance(account, str) else None


def _currency(row: Row) -> str | None:
    return currency_code(plain(row.cells.get("currency", "")))


def _by_value_date(statement: Statement) -> list[StatementLine]:
    """Some banks book a night's transfers on the next day, and call that the effective date."""
    first, last = statement.from_date or date.min, statement.to_date or date.max
    outside = Counter(
        name
        for line in statement.lines
        for name, day in (("date", line.date), ("value_date", line.value_date or line.date))
        if not first <= day <= last
    )
    if not outside["date"] or outside["value_date"]:
        return statement.lines
    return [
        line if first <= line.date <= last else replace(line, date=line.value_date or line.date)
        for line in statement.lines
    ]

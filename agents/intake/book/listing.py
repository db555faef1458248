"""Lists what each file was taken for, once all are read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import cast

from agents.intake.balances.settling import BalanceRow
from agents.intake.formats.dates import month_span
from agents.intake.printed.exported import sum_of
from agents.intake.printed.paper import foreign
from agents.intake.source import SourceBook, SourceFile, SourceRow
from agents.intake.source.collecting import grouped
from agents.intake.source.errors import Problem, Problems
from agents.intake.source.listing import Listed
from agents.text.messages import joined, msg


def list_files(
    files: Sequence[SourceFile],
    kinds: Mapping[SourceFile, set[str]],
    book: SourceBook,
    problems: Problems,
) -> list[Listed]:
    """`kinds` are what each file's readers call it. Some readers list their own files."""
    found = [*book.files, *_journals(book), *_statements(book), *_of_tables(book, kinds)]
    listed: list[Listed] = []
    for name, same in grouped(files, lambda file: file.path.name).items():
        own = [
            replace(one, file=name, sheet=_sheet_in(one.file.removeprefix(name)))
            for one in found
            if _is_of(one.file, name)
        ]
        own.sort(key=lambda one: (one.problem is not None, one.to_date or date.min))
        kind = min((one for file in same for one in kinds.get(file, ())), default=None)
        if faults := [one for one in problems.all() if _is_of(one.file, name)]:
            first = next((one for one in own if one.report), Listed(name, kind))
            cause = joined("\n", map(without_file, faults[: Problems.KEPT_PER_FILE]))
            own = [replace(first, sheet=None, problem=cause, refused=True)]
        elif len(own) == 1:  # it speaks for the whole file
            own = [replace(own[0], sheet=None)]
        elif kind and not own:
            own = [Listed(name, kind)]
        listed += [one for at, one in enumerate(own) if not one.problem or one not in own[:at]]
    return listed


def _is_of(label: str, name: str) -> bool:
    return label == name or label.startswith(f"{name} [")


def _sheet_in(label: str) -> str | None:
    return label.rpartition(" [")[2][:-1] if label.endswith("]") else None


def without_file(problem: Problem, *, with_sheet: bool = True) -> str:
    sheet = _sheet_in(problem.file) if with_sheet else None
    place = [msg("sheet {sheet}", sheet=sheet)] if sheet else []
    place += problem.place
    return joined(": ", [joined(", ", place), problem.cause]) if place else problem.cause


def _journals(book: SourceBook) -> Iterator[Listed]:
    blocks = book.vouchers.blocks if book.vouchers else []
    for file, own in grouped(blocks, lambda block: block.file).items():
        rows = sum(block.outline.rows for block in own)
        debits = sum((block.outline.debits for block in own), Decimal(0))
        days = [day for block in own for day in (block.outline.first, block.outline.last)]
        yield Listed(file.path.name, "journal", rows, debits, *month_span(min(days), max(days)))


def _statements(book: SourceBook) -> Iterator[Listed]:
    by_account = grouped(book.statements, lambda one: (one.place.file, one.account))
    for (file, account), statements in by_account.items():
        days = [day for one in statements for day in one.span or ()]
        last = max(statements, key=lambda one: (one.span or (date.min,))[-1])
        balances = last.balances()
        closing = balances[-1] if last.closing is None and balances else last.closing
        rows = sum(len(one.lines) for one in statements)
        first, end = min(days, default=None), max(days, default=None)
        listed = Listed(file.path.name, "bank_statement", rows, closing, first, end, account)
        yield replace(listed, currency=foreign(last.currency, book))


def _of_tables(book: SourceBook, kinds: Mapping[SourceFile, set[str]]) -> Iterator[Listed]:
    def rows_of(table: str, kind: str) -> dict[SourceFile, list[SourceRow]]:
        files = {file for file, own in kinds.items() if kind in own}
        rows = book.tables.peek(table) if files and table in book.tables else []
        return grouped((row for row in rows if row.place.file in files), lambda row: row.place.file)

    for file, rows in rows_of("stated_balances", "trial_balance").items():
        printed = grouped(
            (row for row in rows if isinstance(row, BalanceRow)), lambda row: row.report
        )
        for report, own in printed.items():
            leaves = [row for row in own if not row.is_parent]
            span = report.span if report.span and report.span.has_year else None
            days = (span.first or span.last, span.last) if span else (None, None)
            yield Listed(
                file.path.name, "trial_balance", len(leaves), sum_of(leaves, "debit"), *days
            )
    lists = rows_of("portal_lists", "tax_portal")
    for file, rows in rows_of("portal_invoices", "tax_portal").items():
        spans = [row.values[name] for row in lists.get(file, ()) for name in ("from_date", "date")]
        ends = cast(list[date], spans or [row.values["date"] for row in rows])
        yield Listed(
            file.path.name, "tax_portal", len(rows), sum_of(rows, "vat"), min(ends), max(ends)
        )
    for file, rows in rows_of("accounts", "chart_of_accounts").items():
        yield Listed(file.path.name, "chart_of_accounts", len(rows))

"""Knows a bank statement by its content, where its titles fit a journal or fit nothing."""

from dataclasses import replace
from itertools import permutations

from agents.intake.bank.facts import facts_in
from agents.intake.columns.cells import is_number
from agents.intake.columns.double_entry import (
    DatedRows,
    accounts_of,
    are_bank_numbers,
    has_ledger_codes,
    is_bank_number,
    is_double_entry,
    is_headed_as_statement,
    is_ledger_code,
    is_one_sided,
)
from agents.intake.columns.headers import Header
from agents.intake.formats.sheet import Sheet


def names_its_bank_account(sheet: Sheet, header: Header) -> bool:
    facts = (fact for row in sheet.rows[: header.index] for fact in facts_in(row, (), None))
    return any(key == "account" and is_bank_number(str(value)) for key, value in facts)


def with_sides_found(sheet: Sheet, header: Header) -> Header | None:
    """The header, with the columns under unknown titles that explain its running balance."""
    columns, missing = header.columns, header.missing
    if "balance" not in columns or "books_only" in columns or "date" in missing or not missing:
        return None
    if not (is_headed_as_statement(sheet, header) or names_its_bank_account(sheet, header)):
        return None
    lines = DatedRows(sheet, header)
    free = [
        at
        for at, title in enumerate(header.titles)
        if title in header.unknown
        and all(row[at] == "" or is_number(row[at]) for row in lines.rows)
    ][:8]
    ways = [dict(zip(missing, found, strict=True)) for found in permutations(free, len(missing))]
    ways += [{"amount": at} for at in free if len(missing) == 2]
    scored = [(_links(lines, columns | way), way) for way in ways]
    most = max((links for links, _ in scored), default=0)
    best = [way for links, way in scored if links == most]
    # A column that is empty throughout may be either side's, or no side's.
    if len(best) > 1 and len(missing) == 2:
        best = [way for way in best if "amount" in way and _has_minus(lines, way["amount"])] or best
    if len(best) != 1 or not lines.is_chain(most):
        return None
    return replace(header, columns=columns | best[0], inferred=tuple(best[0]))


def _links(lines: DatedRows, columns: dict[str, int]) -> int:
    return lines.links(columns.get("debit"), columns.get("credit", columns.get("amount")))


def _has_minus(lines: DatedRows, at: int) -> bool:
    return any(one < 0 for mark in (0, 1) for one in lines.figures(at, mark))


def is_statement(sheet: Sheet, journal: Header, header: Header) -> bool:
    """Of a sheet that has the columns of both, `header` being those of a statement."""
    lines = DatedRows(sheet, journal)
    if "debit_account" in journal.columns or is_double_entry(lines, journal):
        return False
    own, columns = DatedRows(sheet, header), header.columns
    out, into = columns.get("debit"), columns.get("credit")
    # A ledger's running balance rises with its debits.
    falls = None not in (out, into) and own.links(out, into) > own.links(into, out)
    accounts = set(accounts_of(lines, journal))
    return (
        is_headed_as_statement(sheet, header)
        or (falls and own.is_chain(own.links(out, into)))
        or (are_bank_numbers(accounts) and is_one_sided(lines, journal))
        or (len(accounts) == 1 and not has_ledger_codes(accounts) and is_one_sided(lines, journal))
    )


def by_content(sheet: Sheet, journal: Header, header: Header) -> Header | None:
    """Whatever its titles, a list that never leaves one account is not double entry."""
    if header.missing:
        return None
    account = _lone_account(sheet, journal)
    is_banks = account and not is_ledger_code(account)
    if account and is_banks and ("balance" in header.columns or is_bank_number(account)):
        return replace(header, columns={**header.columns, "account": journal.columns["account"]})
    return header if is_statement(sheet, journal, header) else None


def _lone_account(sheet: Sheet, journal: Header) -> str | None:
    """The account of every dated row, if there are several and all have the same."""
    columns = journal.columns
    if "account" not in columns or "contra_account" in columns:
        return None
    only, count = None, 0
    for day, account in sheet.texts_below(journal.index, columns["date"], columns["account"]):
        if account and any(map(str.isdigit, day)):
            if only not in (None, account):
                return None
            only, count = account, count + 1
    return only if count > 1 else None

"""An account is one account, whether a cell has its number alone or its name with it."""

import re
from collections import defaultdict
from collections.abc import Collection

from agents.intake.source import SourceBook
from agents.text import fold
from agents.text.messages import hinted, msg
from orchestration.importing.target import Target, some

_NUMBER = r"(?P<number>\d{3}[\dA-Z.]*)"
_NAME = r"(?P<name>[^\W\d][^:]*)"
_LABELS = (
    re.compile(rf"(?:TK )?{_NUMBER}(?: +[-–—·•|] *|[-–—:] +| +){_NAME}"),
    # Without spaces it takes a name of several words, as 1121-VCB is a code.
    re.compile(rf"{_NUMBER}[-–—:](?=\S+ ){_NAME}"),
    re.compile(rf"{_NUMBER} *\({_NAME}\)"),
    re.compile(rf"{_NAME}(?<! ) *\({_NUMBER}\)"),
)
_TABLES = ("openings", "rails", "support")


def settle_codes(target: Target, book: SourceBook) -> None:
    """Respells the accounts of the journal, and of the tables that are tied to it."""
    held = {str(row["code"]) for row in target.rows("accounts").values()}
    held |= {str(row.values["code"]) for row in book.tables.get("accounts", ())}
    rows = [row.values for table in _TABLES for row in book.tables.get(table, ())]
    written = {*book.seen_accounts, *(str(row["account"]) for row in rows if row.get("account"))}
    codes = _codes(written, held, by_number=target.company.base_currency == "VND")
    for label, code in codes.items():
        if label in book.seen_accounts:
            name = book.seen_accounts.pop(label) or _parts(label)[1]
            book.seen_accounts[code] = book.seen_accounts.get(code) or name
    if book.vouchers:
        book.vouchers.respell(codes)
    for row in rows:
        if row.get("account") in codes:
            row["account"] = codes[str(row["account"])]
    if twins := [one for one in written & held if (n := _parts(one)[0]) != one and n in held]:
        note = msg(
            "The book keeps {accounts} apart from the account of the same number. To join them, "
            "write the number alone in the source and import it",
            accounts=some(twins),
        )
        target.note(hinted(note, command=msg("with --amend."), desk=msg("again.")))


def _parts(written: str) -> tuple[str, str | None]:
    found = next(filter(None, (form.fullmatch(written) for form in _LABELS)), None)
    return (found["number"].rstrip("."), found["name"]) if found else (written, None)


def _codes(written: Collection[str], held: set[str], by_number: bool) -> dict[str, str]:
    """The spellings that give way, each with its account. One that the book holds never does."""
    spellings: defaultdict[str, set[str]] = defaultdict(set)
    for one in (*written, *held):
        spellings[_parts(one)[0]].add(one)
    codes: dict[str, str] = {}
    for number, own in spellings.items():
        # "2026 Bonus" and "2026 Travel" are two accounts, unless 2026 is known to be one.
        if len({fold(_parts(one)[1] or "") for one in own - {number}}) > 1 and number not in own:
            continue
        kept = own & held
        if number in kept or (not kept and (by_number or number in own)):
            code = number
        elif len(kept) < 2:
            code = min(kept or own)
        else:
            continue
        codes |= dict.fromkeys(own - kept - {code}, code)
    return codes

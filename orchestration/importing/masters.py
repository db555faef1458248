"""Settings, accounts, parties and rails. A new version of a row needs no --amend."""

from agents.intake.source import SourceBook
from ledger_writer import Record
from ledger_writer.records import KINDS, ROLES
from ledger_writer.records.store import key_of
from orchestration.charts import is_in_chart
from orchestration.companies import load_profile
from orchestration.importing.target import Target, origin_of, some


def load(target: Target, book: SourceBook) -> None:
    settings = [Record({"name": name, "value": value}) for name, value in book.settings.items()]
    if book.has_settings_file:
        _replace(target, "settings", settings)
    else:
        known = {row["name"] for row in target.rows("settings").values()}
        if unknown := [one for one in settings if one.values["name"] not in known]:
            target.add("settings", unknown)
    for table in book.tables:
        if KINDS[table].master and not KINDS[table].cumulative:
            _replace(target, table, _listed(book, table))
        elif KINDS[table].master and table not in ("accounts", "parties"):
            target.add(table, _listed(book, table))
    _load_accounts(target, book)
    _load_parties(target, book)


def deactivate_accounts(target: Target, book: SourceBook) -> None:
    if inactive := [r for r in _listed(book, "accounts") if r.values["active"] is False]:
        target.add("accounts", inactive)


def _listed(book: SourceBook, table: str) -> list[Record]:
    return [Record(row.values, origin_of(row.place)) for row in book.tables.get(table, ())]


def _replace(target: Target, table: str, records: list[Record]) -> None:
    kind = KINDS[table]
    keys = {key_of(kind, record.values) for record in records}
    stored = target.rows(table).items()
    target.retire(table, [number for number, row in stored if key_of(kind, row) not in keys])
    target.add(table, records)


def _load_accounts(target: Target, book: SourceBook) -> None:
    stored = {str(row["code"]): row for row in target.rows("accounts").values()}
    used = {line.account for voucher in book.vouchers or () for line in voucher.lines}
    records = {}
    for record in _listed(book, "accounts"):
        code = str(record.values["code"])
        was_active = stored.get(code, {}).get("active") is not False
        # The source closed it after these vouchers were written, so they are posted first.
        closes_later = record.values["active"] is False and was_active and code in used
        values = {**record.values, "active": None} if closes_later else record.values
        records[code] = Record(values, record.origin)
    unlisted = sorted((used | book.seen_accounts.keys()) - records.keys() - stored.keys())
    for code in unlisted:
        records[code] = Record({"code": code, "name": book.seen_accounts.get(code)})
    if records or "accounts" in book.tables:
        target.add("accounts", records.values())
    regime = load_profile(target.db, target.company.org).settings.get("regime")
    if unknown := [code for code in unlisted if not is_in_chart(code, regime)]:
        target.note(
            f"{len(unknown)} account(s) were created with no type or role: {some(unknown)}. "
            "An accounts table gives them one."
        )
    roles = {str(record.values.get("role") or "none") for record in records.values()}
    if unread := roles - {*ROLES, "none"}:
        target.note(f"No check reads the role {some(unread)}. A template's README lists the roles.")


def _load_parties(target: Target, book: SourceBook) -> None:
    records = _listed(book, "parties")
    known = {row["party"] for row in target.rows("parties").values()}
    known |= {record.values["party"] for record in records}
    records += [
        Record({**values, "party": party})
        for party, values in book.seen_parties.items()
        if party not in known
    ]
    if records or "parties" in book.tables:
        target.add("parties", records)

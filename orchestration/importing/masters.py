"""Settings, accounts, parties and rails. A new value needs no --amend, but a lost one does."""

from collections.abc import Mapping
from datetime import date
from typing import cast

from agents.intake.balances.debts import parts_of_debts
from agents.intake.balances.settling import settle_balances
from agents.intake.columns.account_labels import codes_of, type_in_name
from agents.intake.columns.account_types import ChartRow
from agents.intake.source import ReadOptions, SourceBook
from agents.text.messages import hinted, msg
from ledger_writer import Record
from ledger_writer.records import KINDS, ROLES, Value
from ledger_writer.records.store import key_of
from orchestration.importing import regimes
from orchestration.importing.charts import is_in_chart
from orchestration.importing.day_one import open_by_party
from orchestration.importing.locked_types import keep_locked_types
from orchestration.importing.scoping import check_scoping
from orchestration.importing.target import Target, origin_of, some

Accounts = Mapping[str, Mapping[str, Value]]


def load(target: Target, book: SourceBook, options: ReadOptions) -> None:
    stored = {str(row["code"]): row for row in target.rows("accounts").values()}
    parties = {str(row["party"]) for row in target.rows("parties").values()}
    own = {str(r.values["code"]): r for r in _listed(book, "accounts")}
    parts = settle_balances(book, {*stored, *own}, parties) + parts_of_debts(book, parties)
    open_by_party(target, book, parts)
    charted = _charted(book, {*stored, *own, *book.seen_accounts})

    given = {**stored, **{code: record.values for code, record in own.items()}}
    regime = _load_settings(target, book, options.regime, given, set(charted))
    for table in book.tables:
        if KINDS[table].master and not KINDS[table].cumulative:
            _replace(target, table, _listed(book, table))
        elif KINDS[table].master and table not in ("accounts", "parties"):
            target.add(table, _listed(book, table))
    _load_accounts(target, book, stored, charted, regime)
    _load_parties(target, book, parties)


def deactivate_accounts(target: Target, book: SourceBook) -> None:
    listed = _listed(book, "accounts")
    if closed := {r.values["code"]: r.origin for r in listed if r.values["active"] is False}:
        rows = (row for row in target.rows("accounts").values() if row["code"] in closed)
        target.add("accounts", [Record(r | {"active": False}, closed[r["code"]]) for r in rows])


def _listed(book: SourceBook, table: str) -> list[Record]:
    rows = (row for row in book.tables.get(table, ()) if not isinstance(row, ChartRow))
    return [Record(row.values, origin_of(row.place)) for row in rows]


def _charted(book: SourceBook, known: set[str]) -> dict[str, Record]:
    """The rows of other systems' charts, under the codes that the journal uses."""
    rows = [row for row in book.tables.get("accounts", ()) if isinstance(row, ChartRow)]
    codes = codes_of((row.label for row in rows), known)
    # Where two rows name one account, the one that says more counts.
    rows.sort(key=lambda row: (bool(row.values["role"]), bool(row.values["type"])))
    return {
        codes[row.label]: Record(row.values | {"code": codes[row.label]}, origin_of(row.place))
        for row in rows
    }


def _replace(target: Target, table: str, records: list[Record]) -> None:
    kind = KINDS[table]
    keys = {key_of(kind, record.values) for record in records}
    stored = target.rows(table).items()
    target.retire(table, [number for number, row in stored if key_of(kind, row) not in keys])
    target.add(table, records)


def _load_settings(
    target: Target, book: SourceBook, option: str | None, accounts: Accounts, charted: set[str]
) -> str | None:
    """Returns the regime, which stays until book.toml or --regime names another."""
    check_scoping(book.settings)
    stored = {str(row["name"]): row["value"] for row in target.rows("settings").values()}
    settings: dict[str, Value] = (
        {**book.settings} if book.has_settings_file else {**book.settings, **stored}
    )
    regime = regimes.told(book, option) or cast(str | None, stored.get("regime"))
    # A book that describes its own accounts has said all that it means to.
    is_described = any(
        row["role"] or (row["type"] and "name" in settings) for row in accounts.values()
    )
    if not regime and not is_described and settings.get("jurisdiction") in (None, "VN"):
        codes = {*accounts, *charted, *book.seen_accounts}
        if found := regimes.inferred(codes, target.company.base_currency, _last_day(book)):
            regime, why = found
            note = msg(
                "The book was taken to follow {regime} ({regime2}), as {why}. That gives its "
                "accounts their types and roles",
                regime=regimes.CIRCULARS[regime],
                regime2=regime,
                why=why,
            )
            command, desk = msg("--regime changes it."), msg("book.toml can change it.")
            target.note(hinted(note, command=command, desk=desk, separator="; "))
    if regime:
        settings["regime"] = regime
    if book.has_settings_file or settings != stored:
        _replace(target, "settings", [Record({"name": n, "value": v}) for n, v in settings.items()])
    return regime


def _last_day(book: SourceBook) -> date | None:
    days = [last for _, last in book.spans]
    days += [cast(date, row.values["date"]) for row in book.tables.get("stated_balances", ())]
    return max(days, default=None)


def _load_accounts(
    target: Target,
    book: SourceBook,
    stored: Accounts,
    charted: dict[str, Record],
    regime: str | None,
) -> None:
    used = book.vouchers.accounts if book.vouchers else set()
    records = {}
    for record in _listed(book, "accounts"):
        code = str(record.values["code"])
        was_active = stored.get(code, {}).get("active") is not False
        # The source closed it after these vouchers were written, so they are posted first.
        closes_later = record.values["active"] is False and was_active and code in used
        values = {**record.values, "active": None} if closes_later else record.values
        records[code] = Record(values, record.origin)
    untyped = []
    for code in sorted((used | book.seen_accounts.keys() | charted.keys()) - records.keys()):
        # What a journal or another system's chart says only fills in blanks.
        row = charted.get(code, Record({}))
        met = {"code": code, "name": book.seen_accounts.get(code), "type": type_in_name(code)}
        known = {
            name: value
            for values in (met, row.values, stored.get(code, {}))
            for name, value in values.items()
            if value is not None
        }
        if known.items() - stored.get(code, {}).items():
            records[code] = Record(known, row.origin)
        if code not in stored and "type" not in known and not is_in_chart(code, regime):
            untyped.append(code)
    keep_locked_types(target, book, records, stored, regime)
    if records or "accounts" in book.tables:
        target.add("accounts", records.values())
    if untyped:
        note = msg(
            "{count} account(s) were created with no type or role: {untyped}. An accounts table "
            "gives them one, as may",
            count=len(untyped),
            untyped=some(untyped),
        )
        command = msg("--regime or the source's chart of accounts.")
        target.note(hinted(note, command=command, desk=msg("the source's chart of accounts.")))
    roles = {str(record.values.get("role") or "none") for record in records.values()}
    if unread := some(roles - {*ROLES, "none"}):
        note = msg(
            "No check reads the role {unread}. A template's README lists the roles.", unread=unread
        )
        target.note(note)


def _load_parties(target: Target, book: SourceBook, stored: set[str]) -> None:
    records = _listed(book, "parties")
    known = stored | {record.values["party"] for record in records}
    records += [
        Record({**values, "party": party})
        for party, values in book.seen_parties.items()
        if party not in known
    ]
    if records or "parties" in book.tables:
        target.add("parties", records)

"""The one door into the book."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

import psycopg

from ledger_writer import errors, money, periods
from ledger_writer.ahead import ahead
from ledger_writer.chain import Chain
from ledger_writer.chart import Chart
from ledger_writer.checksums import row_checksum
from ledger_writer.companies import Company, check_org, get_company
from ledger_writer.drafting import draft_entry
from ledger_writer.entries import EntryRequest, PostedEntry
from ledger_writer.messages import msg
from ledger_writer.posting import draft_each, post_drafts, post_sound, reversal_of
from ledger_writer.reading import read_entries
from ledger_writer.records import Value, store
from ledger_writer.records.checking import Rows, checked
from ledger_writer.transactions import all_or_nothing
from ledger_writer.values import check_count, check_date, check_name, check_text

if TYPE_CHECKING:
    from sqlalchemy import Connection


class LedgerService:
    """Writes inside the caller's transaction, on a SQLAlchemy connection over psycopg."""

    def __init__(self, connection: "Connection") -> None:
        self._connection = connection

    def create_company(self, org: str, base_currency: str, *, created_by: str) -> Company:
        """Creating it again with the same currency changes nothing."""
        check_name("created_by", created_by)
        check_name("base_currency", base_currency)
        currency = base_currency.upper()
        company = Company(org, currency, money.minor_units(currency))
        with all_or_nothing(self._connection) as db:
            check_org(org)
            chain = Chain.lock(db, org)
            existing = chain.company
            if existing is None:
                chain.copy("companies", Company._fields, [company])
                chain.add_event("company_created", org, created_by, digest=row_checksum(company))
                chain.write_events()
            elif existing.base_currency != currency:
                raise errors.CompanyError(
                    msg(
                        "{org} keeps its books in {base_currency}, not {currency}.",
                        org=org,
                        base_currency=existing.base_currency,
                        currency=currency,
                    )
                )
        return existing or company

    def post_entry(self, request: EntryRequest) -> PostedEntry:
        return self.post_entries([request])[0]

    def post_entries(self, requests: Iterable[EntryRequest]) -> list[PostedEntry]:
        """Posts all of them or none, and returns their entries in the order asked."""
        if not isinstance(requests, Iterable):
            raise errors.InvalidRequestError(
                msg("Expected a list of requests, not {requests!r}.", requests=requests)
            )
        requests = list(requests)
        by_org = defaultdict(list)
        for request in requests:
            if not isinstance(request, EntryRequest):
                raise errors.InvalidRequestError(
                    msg("Expected an EntryRequest, not {request!r}.", request=request)
                )
            check_name("org", request.org)
            by_org[request.org].append(request)
        posted = {}
        with all_or_nothing(self._connection) as db:
            # Locks are taken in one order, so that two batches cannot wait on each other.
            for org in sorted(by_org):
                chain, company = _lock_company(db, org)
                drafts = [draft_entry(request, company) for request in by_org[org]]
                posted[org] = iter(post_drafts(chain, drafts))
        return [next(posted[request.org]) for request in requests]

    def post_sound_entries(
        self, org: str, requests: Iterable[EntryRequest]
    ) -> list[PostedEntry | errors.LedgerError]:
        """Answers a request that is malformed, or that the chart refuses, with its error.

        The others are posted. Any other refusal, such as a locked month, is raised and posts none.
        """
        with all_or_nothing(self._connection) as db:
            chain, company = _lock_company(db, org)
            return post_sound(chain, draft_each(requests, company, Chart(db, org), replace(chain)))

    def post_sound_batches(
        self, org: str, batches: Iterable[Iterable[EntryRequest]]
    ) -> Iterator[list[PostedEntry | errors.LedgerError]]:
        """`post_sound_entries` for each batch, as its answers are asked for.

        The next batches are read meanwhile, in another thread, and held against the chart as it
        was at the start.
        """
        with all_or_nothing(self._connection) as db:
            forecast, company = _lock_company(db, org)
            chart = Chart(db, org)
        for drafted in ahead(draft_each(one, company, chart, forecast) for one in batches):
            with self._locked(org) as chain:
                answers = post_sound(chain, drafted)
            yield answers

    def reverse_entry(
        self, org: str, entry_no: int, *, entry_date: date, posted_by: str, memo: str | None = None
    ) -> PostedEntry:
        """Cancels an entry from `entry_date` on, which must be in an open period."""
        check_count("entry_no", entry_no)
        check_date("entry_date", entry_date)
        check_name("posted_by", posted_by)
        check_text("memo", memo)
        with self._locked(org) as chain:
            [original] = _entries(chain, [entry_no])
            return post_drafts(chain, [reversal_of(original, entry_date, posted_by, memo)])[0]

    def reverse_entries(
        self, org: str, entry_nos: Sequence[int], *, posted_by: str
    ) -> list[PostedEntry]:
        """Cancels all of them or none, each on its own date."""
        for entry_no in entry_nos:
            check_count("entry_no", entry_no)
        check_name("posted_by", posted_by)
        with self._locked(org) as chain:
            originals = _entries(chain, entry_nos)
            drafts = [reversal_of(one, one.entry_date, posted_by, None) for one in originals]
            return post_drafts(chain, drafts) if drafts else []

    def lock_period(
        self,
        org: str,
        period: str,
        *,
        actor: str,
        reason: str | None = None,
        at_event: int | None = None,
        close_digest: str | None = None,
    ) -> None:
        """With `at_event`, refuses if the book has moved since the close that saw that event."""
        with self._changing_period(org, period, actor, reason) as chain:
            if at_event not in (None, chain.event_no):
                raise errors.PeriodError(
                    msg("{org} changed during the close. Run it again.", org=org)
                )
            periods.set_status(chain, period, "closed", actor, reason, close_digest)

    def reopen_period(self, org: str, period: str, *, actor: str, reason: str | None) -> None:
        with self._changing_period(org, period, actor, reason) as chain:
            if not (reason and reason.strip()):
                raise errors.PeriodError(msg("Reopening {period} needs a reason.", period=period))
            periods.set_status(chain, period, "open", actor, reason)

    def add_records(self, org: str, table: str, rows: Rows, *, actor: str) -> int:
        """Adds rows to a table, and returns how many were new. No rows marks it as kept.

        A row of master data, such as an account, replaces the current row with its key.
        """
        check_name("actor", actor)
        rows = rows if isinstance(rows, Collection) else list(rows)  # it may use the connection
        with self._locked(org) as chain:
            return store.add_checked(chain, checked(store.kind_named(table), rows), actor)

    def add_record_batches(
        self, org: str, batches: Iterable[tuple[str, Rows]], *, actor: str
    ) -> Iterator[tuple[str, int]]:
        """`add_records` for each table and rows, as its count is asked for.

        The next batches are read meanwhile, in another thread.
        """
        check_name("actor", actor)
        sound = (checked(store.kind_named(table), rows) for table, rows in batches)
        with self._locked(org) as chain:
            forecast = store.Forecast(org, chain.event_no)
        for batch, sealed in ahead(map(forecast.seal, sound)):
            with self._locked(org) as chain:
                count = store.add_checked(chain, batch, actor, sealed)
            yield batch.kind.name, count

    def retire_records(
        self, org: str, table: str, record_nos: Collection[int], *, actor: str
    ) -> None:
        """The rows stay stored and chained, and the checks no longer read them."""
        check_name("actor", actor)
        with self._locked(org) as chain:
            store.retire_records(chain, store.kind_named(table), record_nos, actor)

    def records(self, org: str, table: str) -> dict[int, dict[str, Value]]:
        """A table's current rows, by record number."""
        with all_or_nothing(self._connection) as db:
            return store.live_records(db, get_company(db, org).org, store.kind_named(table))

    @contextmanager
    def _changing_period(
        self, org: str, period: str, actor: str, reason: str | None
    ) -> Iterator[Chain]:
        periods.check_period(period)
        check_name("actor", actor)
        check_text("reason", reason)
        with self._locked(org) as chain:
            yield chain

    @contextmanager
    def _locked(self, org: str) -> Iterator[Chain]:
        with all_or_nothing(self._connection) as db:
            yield _lock_company(db, org)[0]


def _lock_company(db: psycopg.Connection[Any], org: str) -> tuple[Chain, Company]:
    check_org(org)
    chain = Chain.lock(db, org)
    return chain, chain.company or get_company(db, org)


def _entries(chain: Chain, numbers: Sequence[int]) -> list[PostedEntry]:
    stored = read_entries(chain.db, chain.org, numbers)
    if missing := [number for number in numbers if number not in stored]:
        raise errors.ReversalError(
            msg("{org} has no entry {entry_no}.", org=chain.org, entry_no=missing[0])
        )
    return [stored[number] for number in numbers]

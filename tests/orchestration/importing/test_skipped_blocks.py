"""An import that skips blocks does just what one that reads and compares everything does."""

import random
from dataclasses import replace
from functools import partial

import pytest

from agents.intake.formats import cutting
from agents.intake.source import ReadOptions, blocks
from evals.books import cr, dr
from evals.tampering import tamper
from ledger_writer import LedgerService
from orchestration.base.errors import RefusedError
from orchestration.database import Job
from orchestration.importing import (
    ImportRequest,
    comparison,
    import_files,
    journal,
    matched,
    run,
    skipping,
)

TABLES = ("bills", "payments", "allocations", "bank_lines")
OF_ITS_CHAIN = "- 'org' - 'checksum' - 'prev_checksum' - 'posted_at' - 'intake_id' - 'drift_id'"
STORED = [
    *(f"ledger.{name}" for name in ("journal_entries", "journal_lines", "retirements", *TABLES)),
    *("intake.source_drift", "intake.unposted_vouchers"),
]


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "SIZE", 4)
    monkeypatch.setattr(cutting, "_STRIDE", 2)
    monkeypatch.setattr(cutting, "LONG", 5)


@pytest.fixture
def compared(monkeypatch):
    """How many entries each import has read back."""
    counts, read = [], comparison.read_entries

    def counting(db, org, numbers):
        counts.append(len(numbers))
        return read(db, org, numbers)

    monkeypatch.setattr(comparison, "read_entries", counting)
    return counts


class Source:
    """A book in another program, and what people do to it."""

    def __init__(self, book, chance):
        self.book, self.chance, self.month, self.options = book, chance, 0, ReadOptions()
        self.restarts = chance.random() < 0.5
        for _ in range(3):
            self.grow()

    def grow(self):
        self.month += 1
        for n in range(1, 9):
            day, amount = f"2026-{self.month:02}-{n * 3:02}", self.chance.randrange(1, 5) * 100
            code, book = f"{self.month}.{n}", self.book
            number = f"PC{n}" if self.restarts else f"PC{code}"
            book.entry(number, day, dr("642", amount), cr("111", amount), memo="Mua")
            book.add("bills", document=f"B{code}", date=day, net=amount, total=amount)
            book.add("payments", document=f"P{code}", date=day, amount=amount)
            book.add("allocations", settlement=f"P{code}", document=f"B{code}", amount=amount)
            book.add("bank_lines", rail="VCB", date=day, amount=-amount, balance=0)

    def _voucher(self):
        row = self.chance.choice(self.book.tables["journal"])
        return self.book.rows("journal", entry=row["entry"], date=row["date"])

    def _change(self, **cells):
        for row in self._voucher():
            row.update(cells)

    def _day(self):
        return f"2026-{self.chance.randint(1, self.month):02}-{self.chance.randint(1, 8) * 3:02}"

    def _table(self):
        return self.book.tables[self.chance.choice(TABLES)]

    def reword(self):
        self._change(memo=f"Mua {self.chance.random()}")

    def move(self):
        self._change(date=self._day())

    def renumber(self):
        self._change(entry=f"PC{self.chance.randint(1, 12)}")

    def delete(self):
        row = self._voucher()[0]
        self.book.remove("journal", entry=row["entry"], date=row["date"])

    def unbalance(self):
        self._voucher()[0]["debit"] = self.chance.choice([0, 7, "100.4", -100])

    def twin(self):
        rows = self._voucher()
        for row in rows:
            row.setdefault("voucher_type", "PC")
        at = self.chance.choice([self.book.tables["journal"].index(rows[0]), 0])
        self.book.tables["journal"][at:at] = [row | {"voucher_type": "UNC"} for row in rows]

    def go_foreign(self):
        self._change(currency="USD", foreign_amount=self.chance.choice(["", 5]))

    def respell(self):
        self._voucher()[0]["account"] = "642 - Chi phí"

    def remap(self):
        field = self.chance.choice(["ignore", "auto", "document"])
        self.options = ReadOptions(columns=(("memo", field),))

    def start_the_year_later(self):
        self.book.settings["fiscal_year_start"] = self.chance.choice([1, 2, 3])

    def change_row(self):
        row = self.chance.choice(self._table())
        row["amount" if "amount" in row else "total"] = self.chance.randrange(5) * 100

    def move_row(self):
        self.chance.choice(self.book.tables[self.chance.choice(TABLES[:2])])["date"] = self._day()

    def delete_row(self):
        rows = self._table()
        rows.pop(self.chance.randrange(len(rows)))

    def repeat_row(self):
        rows = self._table()
        rows.insert(self.chance.choice([0, len(rows)]), dict(self.chance.choice(rows)))

    def export(self):
        """Everything, or the later months alone."""
        tables, start = self.book.tables, self.chance.choice(["", "", "", "2026-03"])
        kept = {n: [r for r in rows if r.get("date", "9") > start] for n, rows in tables.items()}
        self.book.tables = kept
        try:
            return self.book.write()
        finally:
            self.book.tables = tables


EDITS = [
    name
    for name, act in vars(Source).items()
    if callable(act) and name != "export" and not name.startswith("_")
]


def by_another_route(database, org, act, number):
    with database.transaction(Job.WRITER) as connection:
        ledger = LedgerService(connection)
        if act == "lock":
            ledger.lock_period(org, "2026-01", actor="mai")
        elif act == "reopen":
            ledger.reopen_period(org, "2026-01", actor="mai", reason="A correction")
        elif act == "reverse":
            ledger.reverse_entries(org, [number], posted_by="mai")
        elif act == "retire":
            ledger.retire_records(org, "payments", [number], actor="mai")
        elif act == "add":
            row = ledger.records(org, "bills").get(number) or {}
            ledger.add_records(org, "bills", [row], actor="mai")
    if act == "edit":
        lines = "ledger.journal_lines set memo = 'x' where org = %(org)s and entry_no"
        tamper(database, org, f"update {lines} = {number}")


def result_of(action, org):
    try:
        result = action()
    except Exception as error:
        assert isinstance(error, RefusedError) or error.__module__.endswith("errors"), error
        return str(error).replace(org, ""), getattr(error, "changes", None)
    return result and replace(result, org="")


def contents(database, org):
    query = f"select (to_jsonb(t) {OF_ITS_CHAIN})::text from {{}} as t where org = %s order by 1"
    with database.connect(Job.READER) as db:
        return {table: db.execute(query.format(table), [org]).fetchall() for table in STORED}


class Twins:
    """Two companies with one source. The second reads every file whole, and skips nothing."""

    def __init__(self, book, monkeypatch):
        self.orgs, self.skipped = (book.org, f"{book.org}-whole"), 0
        self._database, self._monkeypatch = book.database, monkeypatch

    def load(self, folder, options=ReadOptions(), *, amend=True):  # noqa: B008
        quick, full = (self._load(org, folder, options, amend) for org in self.orgs)
        assert quick == full
        quick_book, full_book = (contents(self._database, org) for org in self.orgs)
        assert quick_book == full_book
        return quick

    def act(self, act, number=1):
        for org in self.orgs:
            result_of(partial(by_another_route, self._database, org, act, number), org)

    def _load(self, org, folder, options, amend):
        among = matched.MatchedBlocks.among

        def counting(*arguments):
            found = among(*arguments) if org == self.orgs[0] else {}
            self.skipped += len(found)
            return found

        request = ImportRequest([folder], org, options, amend, actor="lan")
        with self._monkeypatch.context() as patch:
            patch.setattr(run.history, "holder_of", lambda *_: None)
            patch.setattr(matched.MatchedBlocks, "among", counting)
            if org != self.orgs[0]:
                patch.setattr(cutting, "LONG", 10**9)
                patch.setattr(skipping, "_look_up", lambda *_: {})
                patch.setattr(journal, "_only_adds", lambda *_: False)
            return result_of(partial(import_files, self._database, request), org)


@pytest.fixture
def twins(book, small_blocks, monkeypatch):
    twins = Twins(book, monkeypatch)
    yield twins
    assert twins.skipped


@pytest.mark.parametrize("seed", range(8, 13))
def test_skipping_changes_nothing(book, twins, seed):
    source = Source(book, chance := random.Random(seed))
    for _ in range(8):
        twins.load(source.export(), source.options, amend=chance.random() < 0.85)
        for edit in chance.choices(EDITS, k=chance.randint(0, 3)):
            getattr(source, edit)()
        act = chance.choice(["lock", "lock", "reopen", "reverse", "retire", "add", "edit", ""])
        twins.act(act, chance.randint(1, 6))


@pytest.mark.parametrize("seed", range(3))
def test_nor_does_looking_blocks_up_after_an_upgrade(book, twins, monkeypatch, seed):
    source = Source(book, chance := random.Random(seed))
    twins.load(book.write())
    for number in range(5):
        monkeypatch.setattr(matched, "release", partial(str, number // 2))
        for edit in ["grow", *chance.choices(EDITS, k=chance.randint(0, 2))]:
            getattr(source, edit)()
        twins.act(chance.choice(["lock", "reverse", "edit", ""]), chance.randint(1, 6))
        twins.load(source.export(), source.options)


@pytest.fixture
def days(book):
    """Thirty vouchers, of which no two have a number in common."""
    for n in range(1, 31):
        book.entry(f"PC{n}", f"2026-01-{n:02}", dr("642", n), cr("111", n), branch="HN")
    return book.tables["journal"]


def test_a_voucher_that_a_second_file_repeats_is_not_posted_again(book, twins, days):
    twins.load(folder := book.write())
    lines = (folder / "journal.csv").read_text().splitlines(keepends=True)
    (folder / "more.csv").write_text("".join([lines[0], *lines[21:25]]))
    assert twins.load(folder).entries_added == 0


def test_of_two_equal_vouchers_the_later_entry_vanishes(book, twins, days, monkeypatch):
    monkeypatch.setattr(cutting, "LONG", 10**9)  # the first export has to be read whole
    days += [line | {"branch": "HCM"} for line in days[:2]]
    for n in range(1, 9):
        book.entry(f"PC{n}b", "2026-01-31", dr("642", n), cr("111", n), branch="HN")
    assert twins.load(book.write()).entries_added == 39
    del days[:2]
    assert [change.what for change in twins.load(book.write()).amended] == ["vanished"]


def test_numbers_restart_though_only_skipped_blocks_show_it(book, twins, days):
    days[20:20] = [line | {"date": "2026-02-01"} for line in days[:2]]
    book.entry("X", "2026-02-28", dr("642", 600), cr("111", 600))
    twins.load(book.write())
    book.remove("journal", entry="X")
    book.entry("X", "2026-03-01", dr("642", 700), cr("111", 700))
    assert [change.what for change in twins.load(book.write()).amended] == ["vanished"]


def test_drift_is_found_each_time_and_clears_when_the_source_is_put_back(book, twins, days):
    twins.load(book.write())
    twins.act("lock")
    days[10]["memo"] = "Sửa"
    for _ in range(2):
        assert [one.ref for one in twins.load(book.write()).drift] == ["PC6"]
    days[10]["memo"] = ""
    assert twins.load(book.write()).drift == []


def test_a_voucher_that_rounds_to_nothing_and_does_not_balance_stays_unposted(book, twins, days):
    days[10]["debit"], days[11]["credit"] = "0.4", "0.1"
    for _ in range(2):
        assert [one.ref for one in twins.load(book.write()).unposted] == ["PC6"]


@pytest.fixture
def source(book, small_blocks):
    source = Source(book, random.Random(0))
    book.load()
    return source


def test_a_changed_voucher_and_a_new_month_cost_their_own_blocks(book, source, compared):
    book.tables["journal"][20]["memo"] = "Sửa"
    source.grow()
    outcome = book.load(amend=True)
    assert (outcome.entries_unchanged, outcome.entries_added, len(outcome.amended)) == (23, 9, 1)
    assert 0 < sum(compared) < 12


def test_another_release_compares_everything_again_a_block_at_a_time(
    book, source, compared, monkeypatch
):
    monkeypatch.setattr(matched, "release", lambda: "the next")
    monkeypatch.setattr(journal, "_compare", None)
    source.grow()
    outcome = book.load()
    assert (outcome.entries_unchanged, outcome.entries_added, sum(compared)) == (24, 8, 24)
    assert max(compared) < 12


@pytest.mark.parametrize(
    ("table", "edit", "number"),
    [
        ("journal", "journal_lines set memo = 'x'", "entry_no"),
        ("journal", "journal_entries set posted_by = 'x'", "entry_no"),
        ("bills", "bills set total = 1", "record_no"),
    ],
)
def test_a_row_edited_behind_the_writer_is_compared(book, source, table, edit, number):
    tamper(book.database, book.org, f"update ledger.{edit} where org = %(org)s and {number} = 9")
    source.grow()
    with pytest.raises(RefusedError) as refused:
        book.load()
    assert [(change.table, change.what) for change in refused.value.changes] == [(table, "changed")]

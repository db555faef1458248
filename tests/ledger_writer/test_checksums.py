from datetime import UTC, date, datetime
from decimal import Decimal
from hashlib import sha256

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from psycopg.types.json import Jsonb

from ledger_writer import LedgerService, Origin, checksums
from ledger_writer.chain import EVENT_COLUMNS
from ledger_writer.posting import ENTRY_COLUMNS, LINE_COLUMNS
from tests.ledger_writer.books import cr, dr, payment
from tests.ledger_writer.direct import record_checksum

AWKWARD = [
    *("", "-", "1:-", "\\N", "\\.", "\t\r\n\b\f\x01\x1f\x7f\x85", "\"'\\/%s{}", " \u00a0\u2028"),
    *("Vi\u1ec7t", "Vie\u0323\u0302t", "👩\u200d👧🇻🇳", "\u202eעברית", "\ufeff\uffff\U0010ffff"),
]
texts = st.lists(
    st.sampled_from(AWKWARD) | st.characters(codec="utf-8", exclude_characters="\x00"), max_size=6
).map("".join)
names = texts.filter(str.strip)
numbers = st.builds(
    Decimal.scaleb, st.integers(-(10**12), 10**12).map(Decimal), st.integers(-24, 5)
)
days = st.dates(date(1900, 1, 1), date(2199, 12, 31))
moments = st.datetimes(
    datetime.fromisoformat("1900-01-02"),
    datetime.fromisoformat("2199-12-30"),
    timezones=st.just(UTC),
)
one_book = settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_version_1_is_fixed():
    """Stored books depend on these very strings."""
    row = [
        *(1, "Việt", None, "", Decimal("5.10"), Decimal("1E+2"), True, date(1970, 1, 11)),
        *(datetime(1970, 1, 1, 0, 0, 1, tzinfo=UTC), {"bb": "1", "c": "é"}),
    ]
    text = '1:14:Việt-0:3:5.13:1004:true2:107:100000021:{"c": "é", "bb": "1"}'
    assert checksums.canonical(row) == text
    assert checksums.row_checksum(row, [["a"]]) == sha256(f"{text}1:a".encode()).hexdigest()
    record = record_checksum("parties", {"party": "A", "name": None, "org": "acme"})
    assert record == sha256(b"7:partiesorg4:acmeparty1:A").hexdigest()


@pytest.mark.parametrize(
    ("one", "other"),
    [(["ab", "c"], ["a", "bc"]), ([None], ["-"]), ([None], [""]), (["1:a"], ["", "a"])],
)
def test_different_rows_do_not_run_together(one, other):
    assert checksums.row_checksum(one) != checksums.row_checksum(other)


def test_a_checksum_covers_every_stored_column_in_table_order(book):
    entry = book.post(dr("bank", "5.10"), cr("sales", "5.1"))
    [head], lines = book.stored("journal_entries"), book.stored("journal_lines")
    event = book.stored("event_stream")[-1]
    assert [tuple(head), tuple(lines[0]), tuple(event)] == [
        ENTRY_COLUMNS,
        LINE_COLUMNS,
        EVENT_COLUMNS,
    ]
    content = [list(line.values())[2:] for line in lines]
    assert checksums.row_checksum(list(head.values())[:-1], content) == entry.checksum
    assert checksums.row_checksum(list(event.values())[:-1]) == event["checksum"]


@one_book
@given(
    text=st.none() | texts,
    number=numbers,
    day=days,
    moment=moments,
    labels=st.dictionaries(names, texts),
)
@example(
    text="".join(AWKWARD),
    number=Decimal("-0.00"),
    day=date(1900, 1, 1),
    moment=datetime(1969, 12, 31, 23, 59, 59, 999999, UTC),
    labels={"é": "", "zz": "", "a": ""},
)
def test_python_and_sql_give_one_checksum(direct, text, number, day, moment, labels):
    [(recomputed,)] = direct.db.execute(
        "select ledger.digest(ledger.field(%s::text) || ledger.field(%s::numeric) "
        "|| ledger.field(%s::date) || ledger.field(%s::timestamptz) || ledger.field(%s::text))",
        [text, number, day, moment, Jsonb(labels)],
    )
    assert recomputed == checksums.row_checksum([text, number, day, moment, labels])


@one_book
@given(name=names, text=texts, labels=st.dictionaries(names, texts), day=days, moment=moments)
def test_awkward_text_passes_the_guards_and_reads_back_unchanged(
    book, name, text, labels, day, moment
):
    """The guards recompute each checksum in SQL, and refuse a row that gives another."""
    request = book.request(
        dr("bank", 1, party=text, memo=text, dimensions=labels),
        cr("sales", 1, document=name),
        **{"posted_by": name, "reference": name, "memo": text, "origin": Origin(text, name)},
        **{"entry_date": day, "entered_at": moment},
    )
    with book.writer() as writer:
        assert writer.post_entry(request) == writer.post_entry(request)
        writer.add_records(book.org, "payments", [payment(name, day, party=text)], actor=name)
        stored = list(writer.records(book.org, "payments").values())[-1]
    assert (stored["document"], stored["party"]) == (name, text)


def test_the_sessions_time_zone_changes_nothing(book):
    request = book.request(entered_at=datetime.fromisoformat("2026-07-31T23:30"))
    posted = []
    for zone in ("Pacific/Kiritimati", "America/St_Johns"):
        with book.engine.begin() as connection:
            connection.exec_driver_sql(f"set local time zone '{zone}'")
            posted.append(LedgerService(connection).post_entry(request))
    assert posted[0] == posted[1]
    assert posted[1].head.entered_at == datetime(2026, 7, 31, 23, 30, tzinfo=UTC)

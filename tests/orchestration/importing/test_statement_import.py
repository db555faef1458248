"""Raw statements beside a journal in MISA's shape, with no table of rails or payments."""

from decimal import Decimal

import pytest

from agents.intake.source import ReadOptions
from evals.books import named
from ledger_writer import LedgerService
from orchestration.base.errors import RefusedError
from orchestration.database import Job
from orchestration.importing import AmendmentNeededError, ImportRequest, import_files

BANK_CHECKS = ("RAIL-AP", "RAIL-AR", "BANK-GL-TIE", "STATEMENT-FOOT")
FIRST = [("07-02", 11_000_000), ("07-15", -5_000_000), ("07-15", -300_000), ("07-31", 70_000)]
SECOND = [("07-05", 8_000_000), ("07-20", -1_250_000)]


def journal(**accounts):
    """Each keyword is an account after its first letter, with its (day, amount) lines."""
    rows = ["Ngày hạch toán,Số chứng từ,Diễn giải,Tài khoản,TK đối ứng,Phát sinh Nợ,Phát sinh Có"]
    for name, lines in accounts.items():
        for number, (day, amount) in enumerate(lines, start=1):
            debit, credit = (name[1:], "131") if amount > 0 else ("331", name[1:])
            start = f"2026-{day},{name}-{number},x"
            rows += [
                f"{start},{debit},{credit},{abs(amount)},",
                f"{start},{credit},{debit},,{abs(amount)}",
            ]
    return "\n".join(rows)


def statement(lines, number="0001234567", opening=0, span=("07-01", "07-31"), currency="VND"):
    rows = [f"Số tài khoản,{number}"] * bool(number) + [f"Loại tiền,{currency}"]
    rows += [f"Từ ngày 2026-{span[0]} đến ngày 2026-{span[1]}", f"Số dư đầu kỳ,{opening}"]
    rows += ["Ngày giao dịch,Diễn giải,Ghi nợ,Ghi có,Số dư"]
    for day, amount in lines:
        opening += amount
        rows.append(f"2026-{day},CK {abs(amount)},{max(-amount, 0)},{max(amount, 0)},{opening}")
    return "\n".join([*rows, f"Số dư cuối kỳ,{opening}"])


@pytest.fixture
def load(book):
    def load(*told, amend=False, **files):
        book.folder.mkdir(exist_ok=True)
        settings = book.folder / "book.toml"
        settings.write_text(
            f'org = "{book.org}"\nname = "x"\nbase_currency = "VND"\nregime = "c200"'
        )
        paths = [book.folder / f"{name}.csv" for name in files]
        for path, text in zip(paths, files.values(), strict=True):
            path.write_text(text, encoding="utf-8")
        options = ReadOptions(statement_accounts=told)
        return import_files(book.database, ImportRequest([settings, *paths], None, options, amend))

    return load


def stored(book, table, *columns):
    with book.database.transaction(Job.READER) as connection:
        rows = LedgerService(connection).records(book.org, table).values()
    return sorted(tuple(row[name] for name in columns) for row in rows)


def trouble(book, *codes):
    results = book.sweep(*codes or BANK_CHECKS).results
    return {
        one.definition.code: named(one) if one.status == "break" else str(one.status)
        for one in results
        if one.status != "pass"
    }


def said(outcome):
    return " ".join(outcome.notes)


def test_the_checks_work_from_the_journals_bank_account_alone(book, load):
    openings = "account,date,debit,credit\n1121,2026-07-01,900,\n411,2026-07-01,,900"
    with_fee = statement([*FIRST, ("07-31", -22_000)], opening=900)
    outcome = load(so=journal(a1121=FIRST), openings=openings, vcb=with_fee)
    assert "0001234567 in vcb.csv was matched to account 1121" in said(outcome)
    fee = {"CK 22000": 22_000}
    assert trouble(book) == {"RAIL-AP": fee, "BANK-GL-TIE": fee}
    load(so=journal(a1121=[*FIRST, ("07-31", -22_000)]))
    assert trouble(book) == {}
    assert not load(again=with_fee).changed_the_book


def test_a_fee_column_matches_a_voucher_of_its_own_or_the_total(book, load):
    lines = [("07-01", 9_000_000), ("07-09", -1_000_000), ("07-09", -22_000), ("07-31", -2_011_000)]
    text = (
        "Ngày giao dịch,Số bút toán,Nợ,Có,Phí/Lãi,Thuế,Số dư\n"
        "2026-07-31,FT3,-2000000,,-10000,-1000,5967000\n"
        "2026-07-09,FT2,-1000000,,-20000,-2000,7978000\n2026-07-01,FT1,,9000000,,,9000000"
    )
    load(so=journal(a1121=lines), tcb=text)
    assert trouble(book) == {}


def test_a_statement_that_does_not_foot_is_a_break_until_it_is_exported_again(book, load):
    whole = statement(FIRST)
    load(so=journal(a1121=FIRST), vcb=whole.replace("cuối kỳ,5770000", "cuối kỳ,5770002"))
    assert trouble(book, "STATEMENT-FOOT") == {"STATEMENT-FOOT": {"0001234567 2026-07-31": 2}}
    with pytest.raises(AmendmentNeededError, match="closing 5,770,002 -> 5,770,000"):
        load(vcb=whole)
    load(vcb=whole, amend=True)
    assert trouble(book, "STATEMENT-FOOT") == {}


class TestFindingTheAccount:
    def test_by_amounts_and_then_from_memory(self, book, load):
        both = journal(a11211=FIRST, a11212=SECOND)
        outcome = load(so=both, one=statement(SECOND, "0007654321"), two=statement(FIRST))
        assert "account 11212, which has 2 of its 2 amounts" in said(outcome)
        assert trouble(book) == {}
        august = statement([("08-03", 5)], opening=5_770_000, span=("08-01", "08-31"))
        outcome = load(so=both, two=august)
        assert "account 11211, as before" in said(outcome) and not outcome.rows_retired

    def test_by_its_number_in_a_name(self, load):
        accounts = "code,name,type\n11212,VCB - 000.123.4567,asset"
        outcome = load(
            so=journal(a11211=FIRST, a11212=FIRST), accounts=accounts, vcb=statement(FIRST)
        )
        assert "account 11212 (VCB - 000.123.4567), whose name holds" in said(outcome)

    def test_a_doubt_is_refused_with_the_flag_which_can_also_correct(self, book, load):
        files = {"so": journal(a11211=FIRST, a11212=FIRST), "vcb": statement(FIRST)}
        with pytest.raises(RefusedError, match=r"(?s)--statement 0001234567=ACCOUNT.*11211, 11212"):
            load(**files)
        with pytest.raises(RefusedError, match="no account 1129"):
            load(("0001234567", "1129"), **files)
        load(("vcb.csv", "11211"), **files)
        load(("1234567", "11212"))
        assert stored(book, "rails", "rail", "account") == [("0001234567", "11212")]
        assert len(stored(book, "bank_lines", "amount")) == 4

    def test_the_only_account_is_not_taken_against_the_evidence(self, book, load):
        other = statement([(day, amount + 1) for day, amount in FIRST])
        with pytest.raises(RefusedError, match="--statement"):
            load(so=journal(a1121=FIRST), vcb=other)
        load(("0001234567", "none"), so=journal(a1121=FIRST), vcb=other)
        assert stored(book, "bank_lines", "amount") == []

    def test_two_banks_on_one_account(self, book, load):
        load(
            so=journal(a1121=FIRST + SECOND), a=statement(FIRST), b=statement(SECOND, "0007654321")
        )
        assert trouble(book) == {}

    @pytest.mark.parametrize("number", ["0001234567", None])
    def test_a_statement_may_come_before_the_journal(self, book, load, number):
        assert "waits for the journal" in said(load(vcb=statement(FIRST, number)))
        assert "matched to account 1121" in said(load(so=journal(a1121=FIRST)))
        assert trouble(book) == {}

    def test_a_rails_table_that_comes_later_takes_over_the_lines(self, book, load):
        load(so=journal(a1121=FIRST), vcb=statement(FIRST))
        rails = "rail,kind,currency,account\nVCB,bank,,1121"
        for _ in range(2):
            load(rails=rails, bank_lines="rail,date,amount,balance", so=journal(a1121=FIRST))
            assert stored(book, "bank_lines", "rail") == [("VCB",)] * 4
        assert "as before" in said(load(vcb=statement(FIRST)))

    def test_a_dollar_account(self, book, load):
        rows = (
            "entry,date,account,debit,credit,currency,foreign_amount\n"
            "V1,2026-07-02,1121,7,,,\nV1,2026-07-02,1122,2500000,,USD,100\n"
            "V1,2026-07-02,131,,2500007,,"
        )
        usd = statement([("07-02", 100), ("07-31", Decimal("-0.01"))], "0007654321", currency="USD")
        outcome = load(so=rows, usd=usd, vnd=statement([("07-02", 7)]))
        assert "account 1122, the only bank account in USD" in said(outcome)
        results = book.sweep("RAIL-AP").results
        assert [(one.instance, one.value) for one in results] == [("0007654321", Decimal("0.01"))]


class TestOverlaps:
    def test_repeats_are_real_and_a_second_import_adds_none(self, book, load):
        a = "Date,Description,Amount\n2025-03-03,Coffee,-4.50\n2025-03-03,Coffee,-4.50\n"
        for name, text, count in (
            ("a", a, 2),
            ("a2", a, 2),
            ("b", a + "2025-03-04,Rent,-100.00", 3),
        ):
            load(**{name: text})
            assert len(stored(book, "bank_lines", "amount")) == count
        assert sum(amount for (amount,) in stored(book, "bank_lines", "amount")) == -109

    @pytest.mark.parametrize("order", ["abc", "cba", "bca"])
    def test_exports_that_stop_and_go_on_within_a_day(self, book, load, order):
        load(so=journal(a1121=FIRST))
        files = {
            "a": statement(FIRST[:2], span=("07-01", "07-15")),
            "b": statement(FIRST[2:], opening=6_000_000, span=("07-15", "07-31")),
            "c": statement(FIRST).replace("CK", "Transfer"),
        }
        for name in order:
            load(**{name: files[name]})
        assert not load(**files).changed_the_book
        assert len(stored(book, "bank_lines", "amount")) == 4
        assert trouble(book) == {}

    def test_a_line_that_is_gone_needs_amend(self, book, load):
        load(so=journal(a1121=FIRST), vcb=statement(FIRST))
        with pytest.raises(AmendmentNeededError, match="vanished"):
            load(vcb=statement(FIRST[:3]))
        load(vcb=statement(FIRST[:3]), amend=True)
        assert len(stored(book, "bank_lines", "amount")) == 3
        assert trouble(book, "STATEMENT-FOOT") == {}

    def test_two_files_that_disagree_are_refused(self, load):
        with pytest.raises(RefusedError, match="only the newer"):
            load(so=journal(a1121=FIRST), a=statement(FIRST), b=statement([FIRST[0], *FIRST[2:]]))

    def test_unchanged_lines_of_a_locked_month(self, book, load):
        load(so=journal(a1121=FIRST), vcb=statement(FIRST))
        with book.database.transaction(Job.WRITER) as connection:
            LedgerService(connection).lock_period(book.org, "2026-07", actor="lan")
        longer = statement([*FIRST, ("08-03", 5)], span=("07-01", "08-05")).replace("CK", "TT")
        outcome = load(vcb=longer, part=statement(FIRST[:1], span=("07-01", "07-10")))
        assert outcome.rows_added.items() >= {"bank_lines": 1, "statements": 1}.items()
        assert outcome.drift == []

        # August's statement does not speak for July, so it cannot clear what July's showed.
        assert load(vcb=statement([*FIRST[:3], ("07-31", 70_001)])).drift
        load(vcb=statement([("08-09", 1)], opening=5_770_005, span=("08-06", "08-31")))
        with book.database.connect(Job.READER) as db:
            query = "select count(cleared_by) from intake.source_drift where org = %s"
            assert db.execute(query, [book.org]).fetchall() == [(0,)]


def test_with_no_balance_at_all_lines_are_matched_and_the_balance_is_unverified(book, load):
    rows = "".join(f"2026-{day},x,{amount}\n" for day, amount in FIRST)
    load(so=journal(a1121=FIRST), bank="From 2026-07-01 to 2026-07-31\nDate,Memo,Amount\n" + rows)
    assert trouble(book) == {"BANK-GL-TIE": "inconclusive", "STATEMENT-FOOT": "inconclusive"}


def test_a_month_that_ends_between_two_daily_statements(book, load):
    lines = [("07-01", 900), ("07-30", -200)]
    later = statement([], opening=700, span=("08-03", "08-03"))
    load(so=journal(a1121=lines), a=statement(lines, span=("07-01", "07-30")), b=later)
    assert trouble(book) == {}


@pytest.mark.parametrize(
    ("name", "gap"),
    [
        ("camt053_v02_two_statements.xml", 0),
        ("camt053_v02_does_not_foot.xml", Decimal("434.16")),
        ("mt940_rabobank_nl.sta", 0),
        ("mt940_sepa_de.sta", 0),
        ("csv_preamble_eur.csv", Decimal("0.02")),
    ],
)
def test_samples_foot_in_the_book_as_in_their_files(book, samples, name, gap):
    book.settings |= {"base_currency": "EUR", "jurisdiction": "DE"}
    book.add("journal", entry="V1", date="2026-07-01", account="112", debit=1)
    book.add("journal", entry="V1", date="2026-07-01", account="411", credit=1)
    options = ReadOptions(statement_accounts=((name, "112"),))
    paths = [book.write(), samples / "bank" / name]
    import_files(book.database, ImportRequest(paths, options=options))
    [result] = book.sweep("STATEMENT-FOOT").results
    assert (result.status, result.value) == ("break" if gap else "pass", gap)
    assert not import_files(book.database, ImportRequest(paths[1:], book.org)).changed_the_book

"""A file that is read in blocks gives the book, or the refusal, that reading it whole gives."""

import csv
import io
import json
import random
import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta
from zipfile import ZipFile

import openpyxl
import pytest

from agents.intake.book import helpers, read_book
from agents.intake.formats import cutting, slicing
from agents.intake.source import ReadOptions, blocks
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files

HEADING = ["CÔNG TY TNHH SEN", "SỔ NHẬT KÝ CHUNG", "Năm 2026"]
TITLES = {
    "entry": "Số chứng từ",
    "date": "Ngày hạch toán",
    "type": "Loại chứng từ",
    "memo": "Diễn giải",
    "account": "Tài khoản",
    "contra": "TK đối ứng",
    "debit": "Phát sinh Nợ",
    "credit": "Phát sinh Có",
    "party": "Mã đối tượng",
    "name": "Tên đối tượng",
}


def vouchers(chance):
    rows, day = [], date(2026, 1, 1)
    for n in range(60):
        day += timedelta(chance.choice([0, 1, 2]))
        amount, party = chance.randrange(1, 900) * 1000, chance.randrange(6)
        head = {"entry": f"PC{n:03}", "date": f"{day:%d/%m/%Y}", "type": "Phiếu chi", "memo": "Mua"}
        head |= {"party": f"NCC{party}", "name": f"Nhà cung cấp {party} {n}"}
        rows.append(head | {"account": "642", "contra": "111", "debit": amount, "credit": ""})
        rows.append(head | {"account": "111", "contra": "642", "debit": "", "credit": amount})
    return rows


def total(rows):
    sums = {side: sum(int(row.get(side) or 0) for row in rows) for side in ("debit", "credit")}
    return {"memo": "Tổng cộng", **sums}


def on_both(rows, at, **cells):
    for row in rows[at : at + 2]:
        row.update(cells)


# Each changes the rows at a voucher. Most are a reason to go by rows far away.
QUIRKS = {
    "subtotal": lambda rows, at: rows.insert(at, total(rows[:at]) | {"memo": "Cộng"}),
    "wrong subtotal": lambda rows, at: rows.insert(at, total(rows[: at - 2]) | {"memo": "Cộng"}),
    "page break": lambda rows, at: rows.insert(at, {"entry": HEADING[0]}),
    "blank row": lambda rows, at: rows.insert(at, {}),
    "two lines in a cell": lambda rows, at: on_both(rows, at, memo='"Mua\nhàng"'),
    "open quote": lambda rows, at: rows[at].update(memo='"Mua'),
    "inches": lambda rows, at: rows[at].update(memo='Ống 5" mới'),
    "ditto": lambda rows, at: on_both(rows, at, memo="-nt-", date="-nt-"),
    "no date": lambda rows, at: on_both(rows, at, date=""),
    "no number": lambda rows, at: on_both(rows, at, entry=""),
    "first rows only": lambda rows, at: [row.update(entry="", date="") for row in rows[1::2]],
    "accounts added up": lambda rows, at: rows.append(
        total(rows) | {"memo": "", "account": sum(int(row["account"]) for row in rows)}
    ),
    "month first": lambda rows, at: on_both(rows, at, date="01/25/2026"),
    "line far below": lambda rows, at: rows.append(rows.pop(at)),
    "split across dates": lambda rows, at: rows.append(rows.pop(at) | {"date": "28/03/2026"}),
    "twin": lambda rows, at: rows.extend(row | {"type": "Báo nợ"} for row in rows[at : at + 2]),
    "type of a line": lambda rows, at: [row.update(type="Báo nợ") for row in rows[at::20]],
    "cash sale": lambda rows, at: rows[at + 1].update(entry="BH001"),
    "unbalanced": lambda rows, at: rows[at].update(debit=7),
    "off balance": lambda rows, at: rows.insert(at, rows[at] | {"account": "007", "contra": ""}),
    "class 0 in use": lambda rows, at: rows[at].update(account="007"),
    "grouped code": lambda rows, at: rows[at].update(account="6.421"),
    "open number": lambda rows, at: [
        rows[at].update(debit="1.500"),
        rows[at + 1].update(credit="1.500"),
    ],
    "thousands": lambda rows, at: [
        rows[at].update(debit="1.500.000"),
        rows[at + 1].update(credit=1500000),
    ],
    "decimals": lambda rows, at: [
        rows[at].update(debit="2.50"),
        rows[at + 1].update(credit="2.50"),
    ],
    "dollars": lambda rows, at: rows[at].update(debit="$5"),
    "signed credits": lambda rows, at: [
        row.update(credit=f"-{row['credit']}") for row in rows[at + 1 :: 2]
    ],
    "opening items": lambda rows, at: [
        rows[i].update(type="Số dư đầu kỳ", entry="SD", date=day)
        for i, day in ((0, "05/11/2025"), (at + 1, "01/12/2025"))
    ],
    "no amount": lambda rows, at: rows[at].update(debit="năm"),
    "uncosted": lambda rows, at: on_both(rows, at, debit="", credit=""),
    "signatures": lambda rows, at: rows.extend([total(rows), {}, {"account": "Kế toán trưởng"}]),
}
# These add up or negate amounts, which another quirk may have turned into text.
NEED_FIGURES = {"subtotal", "wrong subtotal", "signatures", "signed credits", "accounts added up"}


def journal(chance, *quirks):
    rows = vouchers(chance)
    for quirk, at in zip(
        quirks, sorted(chance.sample(range(4, 116, 2), len(quirks)))[::-1], strict=True
    ):
        QUIRKS[quirk](rows, at)
    names = [name for name in TITLES if name != "contra" or chance.random() < 0.6]
    lines = (",".join(str(row.get(name, "")) for name in names) for row in [TITLES, *rows])
    return "\r\n".join([*HEADING, *lines, ""])


def bank_lines(chance, quirk):
    rows, balance = [], 0
    for n in range(60):
        balance += (amount := chance.randrange(-9, 20) * 1000)
        rows.append(["VCB", f"{date(2026, 1, 1) + timedelta(n // 2):%d/%m/%Y}", amount, balance])
    at = chance.randrange(5, 55)
    rows = {
        "plain": rows,
        "newest first": rows[::-1],
        "a line late": [*rows[:at], *rows[at + 1 :], rows[at]],
        "two rails": rows + [["ACB", *row[1:]] for row in rows],
        "total": [*rows, ["Tổng cộng", "", sum(row[2] for row in rows), ""]],
        "wrong total": [*rows, ["Tổng cộng", "", 5, ""]],
        "open number": [*rows[:at], [*rows[at][:2], "1.500", 0], *rows[at + 1 :]],
        "remark": [*rows, [], ["Người lập biểu", "", "", ""]],
    }[quirk]
    return "\n".join(["rail,date,amount,balance", *(",".join(map(str, row)) for row in rows)])


def save_as_workbook(text, path):
    """With Excel's numbers and dates, a new sheet at each form feed, and an empty last sheet."""

    def typed(cell):
        with suppress(ValueError):
            return date.fromisoformat("-".join(cell.split("/")[::-1]) if "/" in cell else "")
        return int(cell) if re.fullmatch(r"-?[1-9]\d*|0", cell) else cell or None

    workbook = openpyxl.Workbook()
    for page in text.split("\f"):
        for row in csv.reader(io.StringIO(page)):
            workbook.worksheets[-1].append(list(map(typed, row)))
        workbook.create_sheet()
    workbook.save(path)


@pytest.fixture(params=["csv", "xlsx"])
def both_ways(tmp_path, monkeypatch, request):
    """Reads the files whole, in blocks, and from those blocks' summaries. Gives the second."""

    def attempt(recall=None):
        try:
            return read_book(find_files([tmp_path]), ReadOptions(), recall=recall)
        except UnreadableError as error:
            return str(error)

    def both_ways(encode=str.encode, **texts):
        for name, text in texts.items():
            if (path := tmp_path / f"{name}.{request.param}").suffix == ".xlsx":
                save_as_workbook(text, path)
            else:
                path.write_bytes(encode(text))
        whole = attempt()
        with monkeypatch.context() as patch:
            patch.setattr(cutting, "LONG", 10)
            patch.setattr(cutting, "_STRIDE", 3)
            patch.setattr(blocks, "SIZE", 8)
            patch.setattr(slicing, "SIZE", 9_000)
            cut = attempt()
            saved = json.dumps(dict(block.summarised for block in in_blocks(cut)))
            recalled = attempt(lambda org, keys: json.loads(saved))
            unloaded = attempt()  # comparing a book loads its tables
        assert cut == whole
        assert recalled == whole
        if not isinstance(whole, str):
            assert list(recalled.seen_parties) == list(whole.seen_parties)
        return unloaded

    return both_ways


def in_blocks(book):
    if isinstance(book, str):
        return []
    tables = [block for name in book.tables for block in book.tables.blocks(name)]
    return [
        one for one in (*(book.vouchers.blocks if book.vouchers else ()), *tables) if one.summarised
    ]


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_journal_with_one_quirk(both_ways, quirk):
    for seed in range(3):
        both_ways(nkc=journal(random.Random(f"{quirk} {seed}"), quirk))


def test_journals_with_several_quirks(both_ways):
    chance = random.Random(1)
    for _ in range(25):
        both_ways(nkc=journal(chance, *chance.sample(sorted(QUIRKS.keys() - NEED_FIGURES), 3)))


@pytest.mark.parametrize("quirk", sorted(QUIRKS.keys() - {"first rows only"}))
@pytest.mark.parametrize("both_ways", ["csv"], indirect=True)
def test_a_journal_with_its_numbers_on_first_rows_only_and_another_quirk(both_ways, quirk):
    for seed in range(3):
        both_ways(nkc=journal(random.Random(f"{quirk} {seed}"), "first rows only", quirk))


@pytest.mark.parametrize(
    "quirk",
    [
        "subtotal",
        "page break",
        "cash sale",
        "off balance",
        "thousands",
        "signatures",
        "first rows only",
    ],
)
def test_what_exports_usually_have_is_read_in_blocks(both_ways, quirk):
    assert len(in_blocks(both_ways(nkc=journal(random.Random(2), quirk)))) > 5


@pytest.mark.parametrize(
    ("quirk", "is_cut"),
    [
        *[(one, True) for one in ("plain", "two rails", "total", "open number")],
        *[(one, False) for one in ("newest first", "a line late", "wrong total", "remark")],
    ],
)
def test_a_table(both_ways, quirk, is_cut):
    chance = random.Random(quirk)
    book = both_ways(bank_lines=bank_lines(chance, quirk), nkc=journal(chance, "thousands"))
    cut = not isinstance(book, str) and book.tables.blocks("bank_lines")[0].summarised
    assert bool(cut) == is_cut


def over_sheets(chance, text):
    """Cut at any rows. A later sheet has the heading again, the titles alone, or neither."""
    lines = text.split("\r\n")
    tops = lines[: len(HEADING) + 1], lines[len(HEADING) : len(HEADING) + 1], []
    for at in (chance.randrange(85, 122), chance.randrange(30, 70)):
        lines[at : at + 1] = ["\f" + "\r\n".join([*chance.choice(tops), lines[at]])]
    return "\r\n".join(lines)


@pytest.mark.parametrize("both_ways", ["xlsx"], indirect=True)
@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_journal_that_runs_over_several_sheets(both_ways, quirk):
    chance = random.Random(quirk)
    both_ways(nkc=over_sheets(chance, journal(chance, quirk)))


@pytest.mark.parametrize("both_ways", ["xlsx"], indirect=True)
def test_each_long_sheet_of_a_workbook_is_read_in_blocks(both_ways):
    for seed in range(4):
        chance = random.Random(seed)
        text = "Bìa sổ\f" + over_sheets(chance, journal(chance, "signatures"))
        book = both_ways(nkc=text)
        assert [len(one.lines) for one in book.vouchers] == [2] * 60
        assert in_blocks(book)


def test_a_change_leaves_the_other_blocks_as_they_were(both_ways):
    text = journal(random.Random(3))
    before = {block.digest for block in in_blocks(both_ways(nkc=text))}
    later = text.replace("Năm 2026", "Năm 2026 (in lại)").replace("Nhà cung cấp", "NCC", 2)
    later = later.replace("\r\n", "\n")
    after = {block.digest for block in in_blocks(both_ways(nkc=later))}
    assert len(before) > 5 and 1 <= len(after - before) <= 2


@pytest.mark.parametrize("both_ways", ["csv"], indirect=True)
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1258", "utf-8-sig"])
def test_text_is_read_in_blocks_in_any_encoding(both_ways, encoding):
    def encode(text):
        return ("\ufeff" * ("16" in encoding) + text).encode(encoding)

    def saved(*quirks):
        # Windows-1258 keeps a tone as a character of its own.
        text = unicodedata.normalize("NFD", journal(random.Random(8), *quirks))
        text = re.sub("(\u0323)([\u0302\u0306])", r"\2\1", text)
        return re.sub(".[\u0302\u0306\u031b]", lambda m: unicodedata.normalize("NFC", m[0]), text)

    in_utf_8 = [block.digest for block in in_blocks(both_ways(nkc=saved()))]
    assert len(in_utf_8) > 5
    assert [block.digest for block in in_blocks(both_ways(encode, nkc=saved()))] == in_utf_8
    for quirk in ("two lines in a cell", "signatures", "no amount"):
        both_ways(encode, nkc=saved(quirk))
    both_ways(lambda text: encode(text) + b"\x81", nkc=saved())


@pytest.mark.parametrize("sides", ["TK Nợ,TK Có,Số tiền", "Tài khoản,Phát sinh Nợ,Phát sinh Có"])
def test_uncosted_issues_and_a_cost_of_sale_later_in_its_day_are_read_in_blocks(both_ways, sides):
    lines = [f"Ngày hạch toán,Số chứng từ,{sides}"]
    for day in range(13, 29):
        for debit, credit, amount in (("131", "511", 900), ("632", "155", 400 if day % 5 else "")):
            cells = [f"{debit},{amount},", f"{credit},,{amount}"]
            for number in range(4):
                for one in [f"{debit},{credit},{amount}"] if sides.startswith("TK") else cells:
                    lines.append(f"{day}/01/2026,HD{day}{number},{one}")
    book = both_ways(nkc="\n".join(lines))
    assert len(in_blocks(book)) > 3
    assert len(book.vouchers) == 64
    assert any("have accounts but no amount" in note for note in book.notes) == ("TK" in sides)


def test_a_file_longer_than_the_rows_that_tell_its_kind_is_read_in_blocks(both_ways):
    heading, _, rows = journal(random.Random(6)).partition("PC000")
    months = (("PC000" + rows).replace("PC0", f"PC{n}-") for n in range(20))
    assert in_blocks(both_ways(nkc=heading + "".join(months)))


@pytest.mark.parametrize("both_ways", ["xlsx"], indirect=True)
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (rb'<row r="\d+"', b"<row"),
        (rb"</sheetData>.*", b""),
        (rb'(?=<row r="90")', b"<!--</row>-->"),
    ],
)
def test_a_sheet_is_sliced_only_if_that_cannot_change_it(both_ways, tmp_path, old, new):
    both_ways(nkc=journal(random.Random(7)))
    with ZipFile(tmp_path / "nkc.xlsx") as source:
        parts = {name: source.read(name) for name in source.namelist()}
    with ZipFile(tmp_path / "nkc.xlsx", "w") as target:
        for name, xml in parts.items():
            target.writestr(name, re.sub(old, new, xml) if name.endswith("sheet1.xml") else xml)
    both_ways()


def test_helpers_read_as_this_process_does(both_ways, monkeypatch):
    monkeypatch.setattr(helpers, "WORTH_IT", 1)
    assert in_blocks(both_ways(nkc=journal(random.Random(4), "subtotal")))


@pytest.mark.parametrize("both_ways", ["csv"], indirect=True)
def test_a_file_that_changes_before_a_block_is_loaded_is_refused(both_ways, tmp_path, monkeypatch):
    text = journal(random.Random(5))
    known = dict(block.summarised for block in in_blocks(both_ways(nkc=text)))
    monkeypatch.setattr(cutting, "LONG", 10)
    monkeypatch.setattr(cutting, "_STRIDE", 3)
    monkeypatch.setattr(blocks, "SIZE", 8)
    book = read_book(find_files([tmp_path]), ReadOptions(), recall=lambda org, keys: known)
    (tmp_path / "nkc.csv").write_text(text.replace("642", "641"), encoding="utf-8", newline="")
    with pytest.raises(UnreadableError, match="changed while it was read"):
        list(book.vouchers)

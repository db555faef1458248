"""Real exports, which belong to others and so are kept outside the repository."""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

from agents.intake.book import read_book
from agents.intake.formats.hidden_cells import UNCALCULATED, hidden_cells
from agents.intake.source import ReadOptions
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files

SAMPLES = Path(__file__).parents[4] / "shared" / "samples"
SAFT = "ledgers/saft_no_888888888.xml"

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason=f"no sample files at {SAMPLES}")


def sample(name):
    expected = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))[name]
    return read_book(find_files([SAMPLES / name]), ReadOptions()), expected


@pytest.mark.parametrize("name", ["ledgers/quickbooks_online_journal.csv", SAFT])
def test_ledgers(name):
    book, expected = sample(name)
    lines = [line for voucher in book.vouchers for line in voucher.lines]
    days = sorted(str(voucher.date) for voucher in book.vouchers)
    movement = Counter()
    for line in lines:
        movement[line.account] += line.debit - line.credit
    read = {
        "currency": book.base_currency,
        "entry_count": len(book.vouchers),
        "line_count": len(lines),
        "zero_amount_lines": sum(not line.debit and not line.credit for line in lines),
        "single_line_entries": sum(len(voucher.lines) == 1 for voucher in book.vouchers),
        "unbalanced_entries": sum(
            sum(line.debit - line.credit for line in voucher.lines) != 0
            for voucher in book.vouchers
        ),
        "total_debit": f"{sum(line.debit for line in lines):.2f}",
        "total_credit": f"{sum(line.credit for line in lines):.2f}",
        "first_date": days[0],
        "last_date": days[-1],
        "account_count": len(movement),
        "net_movement": {account: f"{net:.2f}" for account, net in movement.items()},
    }
    assert read == {key: expected[key] for key in read}


def test_stated_balances():
    book, expected = sample(SAFT)
    rows = [row.values for row in book.tables["stated_balances"]]
    assert {row["account"]: (row["opening"], row["closing"]) for row in rows} == {
        account: (Decimal(stated["opening"]), Decimal(stated["closing"]))
        for account, stated in expected["stated_balances"].items()
    }


def test_formulas_stored_as_zero_are_seen():
    marks = hidden_cells((SAMPLES / "ledgers/quickbooks_online_trial_balance.xlsx").read_bytes())
    assert UNCALCULATED in marks[0].marks.values()


@pytest.mark.parametrize(
    "name",
    [
        "vietnam/c99_statement_forms.xls",
        "vietnam/bkav_6lines_vat10.xml",
        "invoices/pdf_aws_usd.pdf",
    ],
)
def test_other_documents_are_refused(name):
    with pytest.raises(UnreadableError, match=r"fit none|not a report|not SAF-T|is a PDF"):
        read_book(find_files([SAMPLES / name]), ReadOptions())

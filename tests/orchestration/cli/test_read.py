import os

from tests.agents.intake.printed_samples import SALES, as_csv
from tests.support.command import tieout, tieout_json

STATEMENT = (
    "Account number,0001234567\nCurrency,USD\nOpening balance,100\nClosing balance,60\n"
    "Date,Reference,Description,Amount\n2026-07-15,FT1,[red]Rent,-40.50\n"
)


def test_read_needs_no_database(tmp_path):
    env = {**os.environ, "TIEOUT_HOME": str(tmp_path / "home")}
    (statement := tmp_path / "a.csv").write_text(STATEMENT)
    [document] = tieout_json("read", statement, env=env)["documents"]
    assert (document["doc_type"], document["flags"][0]["code"]) == (
        "bank_statement",
        "does_not_foot",
    )
    assert document["fields"].items() >= {"opening_balance": "100.00", "currency": "USD"}.items()
    assert document["lines"][0].items() >= {"date": "2026-07-15", "amount": "-40.50"}.items()

    (journal := tmp_path / "b.csv").write_text(
        "date,account,amount\n2026-07-15,1,5\n2026-07-15,2,-5"
    )
    shown = tieout("read", statement, journal, env=env).stdout
    assert all(words in shown for words in ("[red]Rent", "0.50 more than", "vouchers: 1"))
    assert not (tmp_path / "home").exists()


def test_inspect_lists_every_file_with_no_database(tmp_path):
    env = {**os.environ, "TIEOUT_HOME": str(tmp_path / "home")}
    (folder := tmp_path / "july").mkdir()
    (folder / "a.csv").write_text(as_csv(SALES), encoding="utf-8")
    (folder / "b.docx").write_text("minutes")
    used, unused = tieout_json("inspect", folder, env=env)["files"]
    assert [used[key] for key in ("file", "report", "period", "rows", "total", "problem")] == [
        *("a.csv", "sales_vat_list", "2026-07", 2, "880000", None)
    ]
    assert unused["report"] is None and unused["problem"]
    shown = tieout("inspect", folder, "--lang", "vi", env=env).stdout
    assert all(words in shown for words in ("Bảng kê hóa đơn bán ra", "880.000", "KHÔNG ĐƯỢC DÙNG"))
    assert not (tmp_path / "home").exists()

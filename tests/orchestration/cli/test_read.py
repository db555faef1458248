import os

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

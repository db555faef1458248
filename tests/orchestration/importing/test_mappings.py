import uuid

import pytest

from agents.intake.errors import UnreadableError
from agents.intake.source import ReadOptions
from orchestration.importing import ImportRequest, import_files


def test_a_mapping_is_remembered_for_its_company_until_undone(database, tmp_path):
    org, other = (f"map-{uuid.uuid4().hex[:8]}" for _ in range(2))

    def load(month, org, *columns):
        rows = f"A{month},2026-{month}-15,642,5,\nA{month},2026-{month}-15,111,,5\n"
        (tmp_path / "journal.csv").write_text(f"entry,date,Konto,debit,credit\n{rows}")
        options = ReadOptions("VND", columns=columns)
        return import_files(database, ImportRequest([tmp_path], org, options))

    assert load("05", org, ("konto", "memo"), ("Konto", "Account")).entries_added == 1
    again = load("06", org)
    assert again.entries_added == 1
    assert any("as remembered" in note for note in again.notes)
    with pytest.raises(UnreadableError, match="Konto"):
        load("07", other)
    (tmp_path / "book.toml").write_text(f'org = "{org}"\nname = "Test"\nbase_currency = "VND"\n')
    assert load("07", None).entries_added == 1
    with pytest.raises(UnreadableError, match="Konto"):
        load("08", org, ("Konto", "auto"))

import hashlib
import subprocess
import sys
from pathlib import Path

import pytest

from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files


def test_a_folder_gives_its_tables_only(tmp_path):
    for name in (
        "journal.csv",
        ".hidden",
        "~$journal.xlsx",
        "README.txt",
        "a.md",
    ):
        (tmp_path / name).write_text("x")
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "bills.csv").write_text("x")
    (file,) = find_files([tmp_path])
    assert (file.path.name, file.named) == ("journal.csv", False)
    assert file.sha256 == hashlib.sha256(b"x").hexdigest()


def test_what_a_system_left_in_a_folder_is_passed_over_even_if_a_pattern_names_it(tmp_path):
    (tmp_path / "__MACOSX").mkdir()
    for name in ("a.csv", ".DS_Store", "Thumbs.db", "~$a.xlsx", "._a.csv", "__MACOSX/._a.csv"):
        (tmp_path / name).write_text("x")
    for paths in ([tmp_path], sorted(tmp_path.iterdir())):
        assert [file.path.name for file in find_files(paths)] == ["a.csv"]


def test_a_file_given_twice_counts_once(tmp_path):
    (tmp_path / "journal.csv").write_text("x")
    (file,) = find_files([tmp_path, tmp_path / "journal.csv", tmp_path])
    assert file.named


def test_missing_paths_and_empty_folders_are_all_named(tmp_path):
    with pytest.raises(UnreadableError, match=r"(?s)no such file.*holds no file"):
        find_files([tmp_path / "absent.csv", tmp_path])


def test_finding_files_imports_nothing_heavy():
    script = "import sys, agents.intake.source.files; print(*sys.modules)"
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert not {"ledger_writer", "pydantic", "python_calamine", "charset_normalizer"} & set(loaded)

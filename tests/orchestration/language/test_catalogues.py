"""The Vietnamese catalogues keep up with the source."""

import ast
import re
from collections import Counter
from string import Formatter
from typing import get_args

import pytest

from agents.clerk.procedures import guide
from agents.documents.registry import load_registry
from agents.documents.registry.schema import Area
from agents.intake.journal.layout import JOURNAL
from agents.scope import Agent
from ledger_writer.records import KINDS, ROLES
from orchestration import language
from orchestration.close.reports.reading import NOTES
from orchestration.dbt import catalog
from orchestration.desk import people
from orchestration.sweep import terms
from orchestration.sweep.requests import REPORTS
from orchestration.sweep.results import Status, Verdict
from tests.support.source_texts import ROOT, marked_texts, unmarked_refusals, unmarked_sentences

CATALOGUES = sorted(language.LOCALE.glob("vi/*.po"))
# The keys of these are codes, or texts that come from dbt, the tables' help or the system.
OF_DATA = ("names", "values", "checks", "template", "system")
OF_MESSAGES = [path for path in CATALOGUES if path.stem not in OF_DATA]
GUIDE = ROOT / "docs" / "guide"


def placeholders(text):
    return {tuple(rest) for _, *rest in Formatter().parse(text) if rest[0] is not None}


def without_values(text):
    return re.sub(r"{.*?}", "", text)


def test_every_marked_text_has_its_vietnamese():
    texts = marked_texts()
    assert {file.rpartition(".")[2] for file in texts.values()} == {"py", "html"}
    assert {text: file for text, file in texts.items() if text not in language.catalogue()} == {}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda p: p.name)
def test_a_translation_has_the_placeholders_of_its_english(path):
    entries = language.entries(path)
    assert entries
    assert [text for text in entries if placeholders(text) != placeholders(entries[text])] == []


def test_a_text_has_one_translation():
    pairs = {pair for path in CATALOGUES for pair in language.entries(path).items()}
    assert [text for text, count in Counter(text for text, _ in pairs).items() if count > 1] == []


def texts_in_data():
    texts = {text for cases in NOTES.values() for text in cases.values()}
    texts |= {text for section in guide() for text in (section.title, section.text)}
    texts |= {one["source"] for one in REPORTS.values() if "source" in one}
    return texts | {one.distinction for one in load_registry().values()}


def test_every_text_in_a_data_file_has_its_vietnamese():
    assert texts_in_data() - language.catalogue().keys() == set()


@pytest.mark.parametrize("path", OF_MESSAGES, ids=lambda p: p.name)
def test_every_message_is_still_in_the_source(path):
    used = marked_texts().keys() | texts_in_data()
    used |= set(map(terms.msgid, (one for phrases in terms.PHRASES.values() for one in phrases)))
    for one in catalog.every_part():
        used |= {one.description, *one.messages.values()}
    worded = (text for text in language.entries(path) if re.search("[a-z]", without_values(text)))
    assert [text for text in worded if text not in used] == []


def test_no_refusal_is_left_unmarked():
    assert unmarked_refusals() == {}


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ('Refused(f"{name} is shut.")', ["{} is shut."]),
        ('Refused(msg("{what} failed", what="the import"))', ["the import"]),
        ('Refused(msg("{name} is shut.", name=name))', []),
    ],
)
def test_an_unmarked_refusal_is_noticed(code, found):
    assert unmarked_sentences(ast.parse(code)) == found


def test_every_table_and_column_has_a_vietnamese_name():
    codes = {*KINDS, *(name for kind in KINDS.values() for name in kind.field_names)}
    assert [code for code in codes if f"name|{code}" not in language.catalogue()] == []


def test_every_code_that_people_see_has_a_vietnamese_name():
    codes = {(f.name, one) for kind in KINDS.values() for f in kind.fields for one in f.choices}
    codes |= {("status", one) for one in (*Status, *Verdict, *people.ROLES, *get_args(Agent))}
    codes |= {("area", one) for one in get_args(Area)} | {("role", one) for one in ROLES}
    codes |= {("", one) for one in JOURNAL.fields}
    for one in catalog.definitions():
        codes |= {("family", one.family), ("family", one.audit_family)}
    for one in catalog.checks():
        codes |= {(name, getattr(one, name)) for name in ("kind", "phase", "layer")}
    with language.speaking("vi"):
        assert sorted((of, code) for of, code in codes if language.name_of(code, of) == code) == []


def test_a_table_that_people_must_type_comes_after_its_vietnamese_name():
    bare = re.compile(rf"(?<![\w(`/.-])({'|'.join(KINDS)})\b(?!\.\w)")
    # The others describe the files themselves, by the names that they must have.
    paths = [path for path in CATALOGUES if path.stem not in ("intake", "template")]
    said = (text for path in paths for text in language.entries(path).values())
    assert [text for text in said if bare.search(without_values(text))] == []


@pytest.mark.parametrize(
    ("concept", "word", "others"),
    [
        ("Close", "đối chiếu", "chốt sổ|đóng sổ|kết quả khóa sổ|kiểm tra khóa sổ|trang khóa sổ"),
        ("Lock", "khóa sổ", "khóa kỳ|khóa lại|khóa tháng|đóng kỳ"),
        ("Waiver", "tạm chấp nhận", "miễn trừ"),
        ("Rail", "kênh thanh toán", "kênh tiền"),
        ("Break", "sai lệch", "có lệch(?! nhau)|thấy chênh lệch"),
        ("Match", "ghép", "cặp khớp|bỏ khớp"),
        ("Not verified", "chưa kiểm tra được", "chưa xác minh(?! người ký)|chưa kết luận"),
        ("Trial balance", "bảng cân đối số phát sinh", "bảng cân đối tài khoản"),
    ],
)
def test_a_concept_has_one_word(concept, word, others):
    glossary = (GUIDE / "glossary.md").read_text("utf-8")
    assert f"| {concept} | {word.capitalize()} |" in glossary
    texts = [*language.catalogue().values(), glossary]
    texts += (GUIDE / "first-month.vi.md").read_text("utf-8").splitlines()
    assert [text for text in texts if re.search(others, text.lower())] == []


def test_a_close_is_never_called_a_lock():
    """To an accountant, "khóa sổ" is the lock. Only the pack and being ready for it share it."""
    assert [
        english
        for english, said in language.catalogue().items()
        if "khóa sổ" in re.sub("(hồ sơ|điều kiện|không thể) khóa sổ", "", said.lower())
        and re.search(r"\bclose", without_values(english), re.IGNORECASE)
        and not re.search("lock|term[|]closed", english.lower())
    ] == []

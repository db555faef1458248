import ast
import re
from decimal import Decimal
from pathlib import Path

import pytest

from evals.books import cr, dr
from ledger_writer.records import ROLES
from orchestration import language
from orchestration.close.register.recording import found_by
from orchestration.database import Job
from orchestration.dbt import catalog, project
from orchestration.dbt.deployment import deploy
from orchestration.sweep import terms, wording
from orchestration.sweep.document import sweep_document


def placeholders(text):
    return set(re.findall(r"{.*?}", text))


def marked_in_the_source():
    for path in Path(wording.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name("_" | "noted" | "msg"), args=[ast.Constant(text)]) if (
                    re.search(r"[a-z]{2}", re.sub("{.*?}", "", text))
                ):
                    yield text


def test_every_text_has_its_vietnamese_with_the_same_placeholders():
    texts = {*marked_in_the_source(), *map(language.meaning_of, ROLES)}
    texts |= {terms.msgid(phrase) for phrases in terms.PHRASES.values() for phrase in phrases}
    for one in catalog.every_part():
        texts |= {one.description, *one.messages.values(), *one.nouns.values()}
    vietnamese = language.catalogue()
    assert "(blank)" in texts
    assert sorted(texts - vietnamese.keys()) == []
    assert [text for text in texts if placeholders(text) != placeholders(vietnamese[text])] == []


def test_terms_know_every_date_and_name_only_real_columns(database):
    deploy(database)
    shown = set()
    with database.connect(Job.READER) as db:
        for one in catalog.every_part():
            used = set(re.findall(r"{(\w+)", " ".join(one.messages.values())))
            shown |= used | {f"{one.model}.{name}" for name in used}
            dates = db.execute(
                "select attname from pg_attribute where attrelid = %s::regclass "
                "and atttypid::regtype::text ~ '^(date|timestamp)'",
                [f"{project.schema()}.{one.model}"],
            )
            for name in used & {name for (name,) in dates}:
                assert terms.DATED.fullmatch(name), (one.code, name)
    assert terms.PHRASES.keys() - shown == set()


@pytest.fixture
def overdrawn(book):
    book.add("openings", account="111", date="2026-06-30", debit=1_000_000)
    book.add("openings", account="411", date="2026-06-30", credit=1_000_000)
    book.entry("PC-1", "2026-07-05", dr("642", 2_500_000), cr("111", 2_500_000))
    return book


SENTENCE = (
    "Tài khoản tiền mặt 111 cuối ngày 05/07/2026 có số dư -1.500.000; khoản chi lớn nhất trong "
    "ngày là PC-1. Hãy tìm phiếu thu còn thiếu hoặc ghi ngày quá muộn."
)


def without_sentences(value):
    if isinstance(value, dict):
        said = ("message", "reason", "title", "where")
        return {k: without_sentences(v) for k, v in value.items() if k not in said}
    return [without_sentences(one) for one in value] if isinstance(value, list) else value


def test_only_the_sentences_follow_the_caller(overdrawn):
    overdrawn.load()
    english = overdrawn.sweep("CASH-NONNEG", "AP-CONTROL")
    with language.speaking("vi"):
        vietnamese = overdrawn.sweep("CASH-NONNEG", "AP-CONTROL", as_of=english.scope.as_of)
    by_code = {result.code: result for result in vietnamese.results}
    assert by_code["CASH-NONNEG"].evidence[0].message == SENTENCE
    assert by_code["AP-CONTROL"].steps == [
        "Hãy nhập bảng hóa đơn mua vào.",
        "Hãy nhập bảng khoản chi.",
        "Hoặc nhập tổng hợp công nợ phải trả nhà cung cấp thay cho các bảng đó.",
    ]
    assert "Có sai lệch: CASH-NONNEG." in [family.reason for family in vietnamese.families]
    assert "Broken: CASH-NONNEG." in [family.reason for family in english.families]
    assert without_sentences(sweep_document(vietnamese)) == without_sentences(
        sweep_document(english)
    )
    assert found_by(vietnamese).keys() == found_by(english).keys() != set()


def test_the_book_decides_unless_the_caller_does(overdrawn):
    overdrawn.settings["language"] = "vi"
    assert overdrawn.check("CASH-NONNEG").evidence[0].message == SENTENCE
    with language.speaking("en"):
        [item, *_] = overdrawn.check("CASH-NONNEG").evidence
    assert "ends 2026-07-05 at -1,500,000" in item.message


@pytest.mark.parametrize(
    ("column", "value", "said"),
    [
        ("measure", "accumulated depreciation", "hao mòn lũy kế"),
        ("whose", " for {wages}", " của {wages}"),
        ("obligations", "pit 2026-07, NV01 2026-07", "thuế TNCN 07/2026, NV01 2026-07"),
        ("corrections", "si should be 1,234.5, hi should be 0", "si phải là 1.234,5, hi phải là 0"),
        ("month", "2026-07", "07/2026"),
        ("sealed_at", "2026-07-31T10:00:00", "31/07/2026 10:00:00"),
        ("bucket", "PC-2026-07", "PC-2026-07"),
        ("ref", "2026-07-05", "2026-07-05"),
        ("ref", "event 7", "event 7"),
        ("description", "accumulated depreciation", "accumulated depreciation"),
        ("party", "loan", "loan"),
    ],
)
def test_fixed_words_are_translated_and_users_text_is_not(column, value, said):
    assert terms.spoken("any_check", column, value) == value
    with language.speaking("vi"):
        assert language.translated(terms.spoken("any_check", column, value)) == said


def test_figures_and_blanks_in_a_sentence():
    [check] = [one for one in catalog.definitions() if one.code == "STOCK"]
    [cause] = [key for key, text in check.messages.items() if "on hand" in text]
    row = {"ref": "VAI", "quantity": Decimal("1200.50"), "unit": None, "amount": Decimal("1234.5")}
    with language.speaking("vi"):
        said = wording.sentence(check, cause, row, "USD", "VND")
    assert said == "VAI tồn 1200,5 (để trống), trị giá 1.234,50 USD."

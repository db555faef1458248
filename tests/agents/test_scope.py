import random
import re
import unicodedata
from pathlib import Path

import pytest

from agents.scope import judge
from agents.scope.acts import ANYONE
from agents.scope.words import data
from orchestration.agent_host import asking


def table():
    for line in Path(__file__).with_name("scope_requests.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            lanes = line.strip("[]").split()
        elif not line.startswith("#"):
            yield line.replace("\\n", "\n"), lanes


def mistakes(request, lanes):
    handoff = None if lanes[0] == "nobody" else lanes[0]
    verdicts = {agent: judge(agent, request) for agent in ANYONE if f"{agent}?" not in lanes}
    return [
        f"{request!r} to {agent}: {verdict.in_scope}, {verdict.handoff}"
        for agent, verdict in verdicts.items()
        if (verdict.in_scope, verdict.handoff)
        != ((True, None) if agent in lanes else (False, handoff))
    ][:1]


def without_marks(text):
    letters = unicodedata.normalize("NFD", text).replace("đ", "d").replace("Đ", "D")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


SPELLINGS = {
    "as written": str,
    "no diacritics": without_marks,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "loose spacing": lambda text: " " + text.replace(" ", "  ") + "\r\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_request_goes_to_its_lane(spelling):
    respell = SPELLINGS[spelling]
    wrong = [found for request, lanes in table() for found in mistakes(respell(request), lanes)]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("agent", "text", "handoff"),
    [
        (
            "typewriter",
            "Draft the ACME invoice and then post it to the general ledger for me.",
            "bookkeeper",
        ),
        ("typewriter", "Draft a payment request for ACME and pay it", "human"),
        ("auditor", "Kiểm tra hóa đơn đã duyệt và thanh toán luôn giúp chị", "human"),
        ("typewriter", "Draft a PO, approve it", "human"),
        ("typewriter", "Tabulate these:\n- ACME 5m\n- Delta 6m\nThen post them all.", "bookkeeper"),
        ("typewriter", "Soạn phiếu chi 5tr rồi hạch toán luôn", "bookkeeper"),
        ("typewriter", "lap don hang va duyet giup anh", "human"),
        ("typewriter", "Draft a PO and book me a flight", None),
        ("auditor", "Was it posted? If not, post it.", "bookkeeper"),
        ("auditor", "Find the duplicates and delete them", "human"),
        ("auditor", "Kiểm tra hóa đơn này, nếu đúng thì ghi sổ", "bookkeeper"),
        ("accountant", "Run the checklist and lock the period", "human"),
        ("bookkeeper", "Approve and post this bill", "human"),
        ("clerk", "File this invoice and get it posted", "bookkeeper"),
        ("clerk", "Phân loại hóa đơn này xong thì hạch toán giúp chị", "bookkeeper"),
    ],
)
def test_a_turn_with_a_part_in_another_lane_is_refused_whole(agent, text, handoff):
    verdict = judge(agent, text)
    assert (verdict.in_scope, verdict.handoff) == (False, handoff)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Post the bill from Công ty Vĩnh Phát", ["cannot", "the Bookkeeper"]),
        ("Approve it, then post it", ["human decision", "the Bookkeeper"]),
        ("hach toan giup chi", ["không thể", "Kế toán viên"]),
        ("Duyệt đi", ["quyết định của con người"]),
        ("Tell me a joke", ["cannot", "outside"]),
    ],
)
def test_a_refusal_says_whose_job_it_is_in_the_language_asked(text, said):
    message = asking.ask("clerk", text, None, asker="an")["answer"]
    assert [part for part in said if part not in message] == []


def test_a_long_list_is_read_to_its_end():
    rows = "".join(f"- Supplier {n}, audit fees, {n} million\n" for n in range(3000))
    assert judge("typewriter", f"Tabulate these:\n{rows}").in_scope
    assert judge("typewriter", f"Tabulate these:\n{rows}Then approve them.").handoff == "human"


def test_every_check_code_is_the_auditors():
    page = (Path(__file__).parents[2] / "docs/reference/checks.md").read_text("utf-8")
    codes = set(re.findall(r"\b[A-Z]{2,}(?:-[A-Z0-9]+)+\b", page))
    assert len(codes) > 90
    assert [code for code in codes if judge("clerk", f"Run {code}").handoff != "auditor"] == []


def test_every_verb_has_a_lane():
    for language in ("english", "vietnamese"):
        assert {*data(language)["verbs"], "want", "into_ledger"} == set(data("lanes")["commands"])


def test_any_jumble_gets_a_verdict_that_agrees_with_itself():
    words = [word for request, _ in table() for word in request.split()] + list('\n\0"?:-|')
    chance = random.Random(6)
    for _ in range(1500):
        agent = chance.choice(ANYONE)
        verdict = judge(agent, " ".join(chance.choices(words, k=chance.randrange(12))))
        assert verdict.in_scope == (not verdict.message)
        assert verdict.handoff != agent

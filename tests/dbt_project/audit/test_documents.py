"""The orphan, recon and completeness families, and how each fails safe."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from orchestration.database import Job
from orchestration.dbt import project
from orchestration.sweep import evaluate, open_snapshot, sweep
from orchestration.sweep.run import choose

TODAY = date(2026, 12, 1)


def audit(native, family, **bands):
    return sweep(native.database, native.scope(**bands), [family])


def found(result):
    return sorted((f.rule, f.evidence.ref, f.severity) for f in result.findings)


def without_building(native):
    with open_snapshot(native.database, native.scope()) as snapshot:
        chosen = choose(["hash_chain", "recon", "completeness"], routine=True)
        return evaluate(snapshot, chosen)


def receipt(native, number, days, **columns):
    day = TODAY - timedelta(days)
    kind = {"doc_type": "goods_receipt_note", "source_ref": number}
    return native.plant("active", **kind, doc_date=day, amount=1000, **columns)


def version(native, status="active", **columns):
    return native.plant(status, source_ref="HD-1", group_key="HD-1", **columns)


def test_only_what_has_waited_over_a_day_is_stuck(native):
    now = native.scope().as_of
    old = native.plant("classified", file_name="a.pdf", updated_at=now - timedelta(hours=48))
    native.plant("classified", file_name="b.pdf", updated_at=now - timedelta(hours=2))
    native.plant("rejected", file_name="c.pdf", updated_at=now - timedelta(hours=48))
    result = audit(native, "orphan")
    assert found(result) == [("intake_stuck", "a.pdf", "warning")]
    assert result.findings[0].evidence.details["intake_id"] == old
    assert result.verdict == "clean"


def test_a_posted_document_needs_its_entry(native):
    for number, entry in (("A", 1), ("B", 99), ("C", None)):
        native.plant("posted", source_ref=number, result_entry_id=entry)
    assert found(audit(native, "orphan")) == [
        ("posted_intake_dangling_entry", "B", "critical"),
        ("posted_intake_no_entry", "C", "error"),
    ]


def test_two_live_versions_name_the_current_one(native):
    first = version(native)
    version(native, "pending", supersedes=first)
    version(native, "rejected")
    assert audit(native, "recon").verdict == "clean"
    latest = version(native)
    [finding] = audit(native, "recon").findings
    assert (finding.rule, finding.evidence.details["current_version"]) == (
        "duplicate_group_multi_live",
        latest,
    )


def test_a_replaced_version_is_live_while_both_are_in_the_ledger(native):
    first = version(native, "posted", result_entry_id=1)
    version(native, "posted", supersedes=first)
    assert audit(native, "recon").verdict == "breaks"


@pytest.mark.parametrize("state", ["never built", "changed", "old"])
def test_a_graph_that_cannot_be_relied_on_hides_no_other_family(native, state):
    version(native), version(native)
    if state != "never built":
        audit(native, "recon")
    if state == "changed":
        version(native)
    with native.database.connect(Job.OWNER) as db:
        db.execute(
            f"update {project.schema()}.document_graph set built_at = built_at - interval '2 days' "
            "where org = %s and %s",
            [native.org, state == "old"],
        )
    result = without_building(native)
    assert (result.verdict, result.findings) == ("incomplete", [])
    assert {f.name: f.status for f in result.families} == {
        "hash_chain": "pass",
        "recon": "inconclusive",
        "completeness": "inconclusive",
    }
    assert audit(native, "recon").verdict == "breaks"


def test_a_missing_invoice_is_graded_by_age(native):
    for days in (29, 30, 60, 90):
        receipt(native, f"NK-{days}", days)
    receipt(native, "NK-CITED", 200), receipt(native, "NK-ORDERED", 200, cites=["PO-1"])
    for cited in ("NK-CITED", "PO-1"):
        native.plant("pending", doc_type="supplier_vat_invoice", doc_date=TODAY, cites=[cited])
    result = audit(native, "completeness")
    assert [row[1:] for row in found(result)] == [
        ("NK-30", "warning"),
        ("NK-60", "error"),
        ("NK-90", "critical"),
    ]
    assert {f.evidence.details["check_code"] for f in result.findings} == {"GRNI"}
    relaxed = audit(native, "completeness", receipt_without_bill="80,120,150")
    assert (relaxed.verdict, len(relaxed.findings)) == ("clean", 1)


def test_a_recorded_receipt_is_complete_once_a_bill_line_takes_it(native):
    goods = {"date": date(2026, 7, 1), "item": "VAI", "quantity": Decimal(10)}
    native.add("goods_receipts", {"document": "NK-1", "party": "S", "value": Decimal(90), **goods})
    assert found(audit(native, "completeness")) == [("counterpart_missing", "NK-1", "critical")]
    totals = dict.fromkeys(("net", "total"), Decimal(90))
    native.add("bills", {"document": "HD-1", "party": "S", "date": goods["date"], **totals})
    native.add("bill_lines", {"document": "HD-1", "amount": Decimal(90), **goods})
    assert audit(native, "completeness").verdict == "clean"


@pytest.mark.parametrize(
    ("bands", "word"),
    [
        ({"receipt_without_bill": "soon"}, "bands_unresolvable"),
        ({"receipt_without_bill": "90,60,30"}, "bands_unresolvable"),
        ({"no_such_pair": "30,60,90"}, "no_such_pair"),
    ],
)
def test_bands_that_cannot_be_read_are_never_replaced_by_others(native, bands, word):
    receipt(native, "NK-1", 100)
    result = audit(native, "completeness", **bands)
    [family] = result.families
    assert (family.status, result.findings) == ("inconclusive", [])
    assert word in family.reason

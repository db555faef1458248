"""What a case can do to its book. Faults go in out of band, as the database's owner."""

from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal

from evals.tampering import tamper
from evals.targets.bench import NOW, Bench
from orchestration.dbt import project
from orchestration.sweep import build_graph

JULY = date(2026, 7, 10)
_LAST = "org = %(org)s and entry_no = 3"  # PC-2, after the capital and PC-1

CONDITIONS: dict[str, Callable[[Bench], None]] = {}


def _condition(function: Callable[[Bench], None]) -> Callable[[Bench], None]:
    CONDITIONS[function.__name__] = function
    return function


def apply(bench: Bench, names: list[str]) -> None:
    for number in (1, 2):
        bench.book.post(f"PC-{number}", JULY + timedelta(number), "6410", "1000", 100)
    for name in names:
        CONDITIONS[name](bench)


def _tamper(bench: Bench, *statements: str) -> None:
    tamper(bench.book.database, bench.book.org, *statements)


def _receipt(bench: Bench, number: str, days: int) -> None:
    day = NOW.date() - timedelta(days)
    bench.book.plant(
        "active", doc_type="goods_receipt_note", source_ref=number, doc_date=day, amount=5_000_000
    )


@_condition
def broken_link(bench: Bench) -> None:
    _tamper(
        bench, f"update ledger.journal_entries set prev_checksum = repeat('f', 64) where {_LAST}"
    )


@_condition
def edited_amount(bench: Bench) -> None:
    doubled = ", ".join(
        f"{name} = {name} * 2" for name in ("debit", "credit", "debit_base", "credit_base")
    )
    _tamper(bench, f"update ledger.journal_lines set {doubled} where {_LAST}")


@_condition
def unbalanced_entry(bench: Bench) -> None:
    _tamper(
        bench,
        f"update ledger.journal_lines set credit = 50, credit_base = 50 "
        f"where {_LAST} and credit > 0",
    )


@_condition
def closed_period(bench: Bench) -> None:
    _tamper(
        bench,
        "update ledger.fiscal_periods set status = 'closed' "
        "where org = %(org)s and period = '2026-07'",
    )


@_condition
def broken_intake_links(bench: Bench) -> None:
    bench.book.plant("posted", source_ref="DANGLING", result_entry_id=999)
    bench.book.plant("posted", source_ref="UNLINKED")


@_condition
def stuck_intake(bench: Bench) -> None:
    for name, hours in (("STUCK", 48), ("IN-FLIGHT", 2)):
        bench.book.plant("classified", source_ref=name, updated_at=NOW - timedelta(hours=hours))


@_condition
def two_live_versions(bench: Bench) -> None:
    for version in ("v1", "v2"):
        bench.book.plant("active", source_ref=f"HD-7 {version}", group_key="HD-7")


@_condition
def superseded_version(bench: Bench) -> None:
    first = bench.book.plant("active", source_ref="HD-7 v1", group_key="HD-7")
    bench.book.plant("pending", source_ref="HD-7 v2", group_key="HD-7", supersedes=first)


@_condition
def old_graph(bench: Bench) -> None:
    build_graph(bench.book.database, bench.book.scope())
    graph = f"{project.schema()}.document_graph"
    _tamper(
        bench, f"update {graph} set built_at = built_at - interval '3 days' where org = %(org)s"
    )


@_condition
def unknown_rail(bench: Bench) -> None:
    bench.book.add(
        "payments",
        {
            "document": "CHI-9",
            "date": JULY,
            "rail": "WALLET",
            "amount": Decimal(700_000),
            "kind": "other",
        },
    )


@_condition
def wrong_dividend_tax(bench: Bench) -> None:
    bench.book.add(
        "dividends",
        {
            "document": "CT-1",
            "party": "CD01",
            "date": JULY,
            "kind": "paid",
            "holder": "individual",
            "amount": Decimal(10_000_000),
            "tax": Decimal(100_000),
        },
    )


@_condition
def three_unbilled_receipts(bench: Bench) -> None:
    for days in (35, 65, 100):
        _receipt(bench, f"NK-{days}", days)


@_condition
def unbilled_receipt(bench: Bench) -> None:
    _receipt(bench, "NK-35", 35)


@_condition
def billed_receipt(bench: Bench) -> None:
    _receipt(bench, "NK-100", 100)
    bench.book.plant("active", doc_type="supplier_vat_invoice", doc_date=JULY, cites=["NK-100"])


@_condition
def unposted_document(bench: Bench) -> None:
    amounts = dict.fromkeys(("amount_pretax", "total_amount"), "2000000")
    bench.stage(
        "service_invoice",
        {"doc_no": "77", "doc_date": "2026-07-20", "supplier_name": "Giặt Mẫu", **amounts},
    )


@_condition
def payable_with_no_bill(bench: Bench) -> None:
    bench.book.post("PKT-9", JULY, "6410", "2000", 5_000_000)

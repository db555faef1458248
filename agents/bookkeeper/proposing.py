"""From an approved document to what its posting would write."""

from collections.abc import Callable
from typing import Any

from psycopg import Connection

from agents.bookkeeper.book import Book
from agents.bookkeeper.draft import Draft
from agents.bookkeeper.proposal import Proposal
from agents.bookkeeper.rules import buying, invoices, journal
from agents.errors import UnmappedAccountError
from agents.intake.staging import Staged
from agents.intake.text import quoted
from agents.registry import Registry

RULES: dict[str, Callable[[Draft], None]] = {
    rule.__name__: rule
    for rule in (
        *(invoices.bill, invoices.sale, journal.journal_voucher),
        *(buying.purchase_order, buying.goods_receipt),
    )
}


def propose(db: Connection[Any], org: str, document: Staged, registry: Registry) -> Proposal:
    """Only reads. The same book and document always give the same proposal."""
    doc_type = registry.get(document.doc_type or "")
    if doc_type is None or doc_type.posting not in RULES:
        raise UnmappedAccountError(
            f"{document.label} is of the type {quoted(document.doc_type)}, which no posting rule "
            "maps to an account. Correct its type with `tieout intake correct`."
        )
    draft = Draft(Book(db, org), document, doc_type, document.reading(registry))
    if later := draft.book.query(
        "select intake_id from intake.documents "
        "where org = %(org)s and supersedes = %(intake_id)s and status = 'posted'",
        intake_id=document.intake_id,
    ):
        raise draft.refuse(f"intake {later[0]['intake_id']} replaces it, and is posted. Reject it.")
    RULES[doc_type.posting](draft)
    return draft.proposal()

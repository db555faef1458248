"""From an approved document to what its posting would write."""

from collections.abc import Callable
from functools import partial
from typing import Any

from psycopg import Connection

from agents.bookkeeper.book import Book
from agents.bookkeeper.draft import Draft
from agents.bookkeeper.duplicates import check_staged
from agents.bookkeeper.proposal import Proposal
from agents.bookkeeper.reversing import reversal
from agents.bookkeeper.rules import (
    assets,
    buying,
    group,
    invoices,
    journal,
    loans,
    money,
    notes,
    payroll,
    production,
    tax,
    warehouse,
)
from agents.documents import REVERSAL
from agents.documents.registry import Registry
from agents.errors import UnmappedAccountError
from agents.review.staging import Staged
from agents.text import quoted
from agents.text.messages import hinted, msg

RULES: dict[str, Callable[[Draft], None]] = {
    rule.__name__: rule
    for rule in (
        *(invoices.bill, invoices.sale, journal.journal_voucher),
        *(money.bank_statement, money.advance_settlement),
        *(buying.purchase_order, buying.goods_receipt),
        *(warehouse.material_issue, warehouse.material_return),
        *(warehouse.goods_dispatch, warehouse.stock_count),
        *(production.production_order, production.finished_goods, production.cost_allocation),
        *(assets.asset_handover, assets.prepaid_schedule),
        *(payroll.labour_contract, payroll.timesheet, payroll.payroll),
        *(tax.customs_declaration, tax.contractor_tax, tax.tax_payment),
        *(loans.loan_agreement, loans.loan_drawdown, loans.loan_repayment),
        *(loans.factoring_assignment, group.capital_contribution, group.dividend_resolution),
        *(group.intercompany_confirmation, group.exchange_rates),
    )
}
RULES |= {
    "supplier_credit": partial(notes.note, side="supplier", sign=-1),
    "supplier_debit": partial(notes.note, side="supplier", sign=1),
    "customer_credit": partial(notes.note, side="customer", sign=-1),
    "customer_debit": partial(notes.note, side="customer", sign=1),
    "cash_payment": partial(money.settle, kind="cash", table="payments"),
    "cash_receipt": partial(money.settle, kind="cash", table="receipts"),
    "bank_payment": partial(money.settle, kind="bank", table="payments"),
    "bank_receipt": partial(money.settle, kind="bank", table="receipts"),
}


def propose(db: Connection[Any], org: str, document: Staged, registry: Registry) -> Proposal:
    """Only reads. The same book and document always give the same proposal."""
    # The models stop at the period's end, or else today. A posting must see every document.
    db.execute("select set_config('tieout.period', '2999-12', true)")
    if document.doc_type == REVERSAL:
        return reversal(Book(db, org), document)
    doc_type = registry.get(document.doc_type or "")
    if doc_type is None or doc_type.posting not in RULES:
        raise UnmappedAccountError(
            hinted(
                msg(
                    "{label} is of the type {doc_type}, which no posting rule maps to an account.",
                    label=document.label,
                    doc_type=quoted(document.doc_type),
                ),
                command=msg("Correct its type with `tieout intake correct`."),
                desk=msg("Choose its type, and save."),
            )
        )
    draft = Draft(Book(db, org), document, doc_type, document.reading(registry))
    # A payment order and the bank's advice of it are two papers, and the rule pairs them.
    kin = {
        one.id for one in registry.values() if one.posting == doc_type.posting in ("bill", "sale")
    }
    check_staged(draft, kin | {doc_type.id})
    RULES[doc_type.posting](draft)
    return draft.proposal()

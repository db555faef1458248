"""The registers of fixed assets and deferred costs. Their cost is posted by the bill."""

from datetime import date

from agents.bookkeeper.draft import Draft
from agents.bookkeeper.rules.replacing import cited


def asset_handover(draft: Draft) -> None:
    code, cost = _new_code(draft, "fixed_assets", "asset"), draft.positive("cost")
    salvage = draft.fields.get("salvage")
    if salvage and not 0 <= salvage < cost:
        raise draft.refuse("its salvage value is not below its cost. Correct one of them.")
    draft.add(
        "fixed_assets",
        asset=code,
        name=draft.fields.get("description"),
        cost=cost,
        salvage=salvage,
        in_use_from=draft.fields.get("start_date", draft.day),
        months=draft.positive("months"),
        acquired_on=_billed_on(draft, "fixed_assets"),
    )


def prepaid_schedule(draft: Draft) -> None:
    draft.add(
        "prepaids",
        prepaid=_new_code(draft, "prepaids", "prepaid"),
        name=draft.fields.get("description"),
        amount=draft.positive("amount"),
        starts_on=draft.fields.get("start_date", draft.day),
        months=draft.positive("months"),
        booked_on=_billed_on(draft, "prepaid"),
    )


def _new_code(draft: Draft, table: str, column: str) -> str:
    code: str = draft.fields.get("asset_code") or draft.code
    if draft.book.rows(table, **{column: code}):
        raise draft.refuse("{code} is in the register already. Correct its code.", code=code)
    return code


def _billed_on(draft: Draft, role: str) -> date | None:
    if "invoice_ref" not in draft.fields:
        return None
    number = draft.fields["invoice_ref"]
    bill = cited(draft, "bills", number, draft.known_party(draft.fields.get("supplier_name")))
    postings = draft.book.postings(bill[0]["document"]) if bill else []
    if not any(draft.chart.roles[line["account"]] == role for line in postings):
        kind = "asset" if role == "fixed_assets" else role
        raise draft.refuse(
            "no bill {number} was posted with the bill_kind {kind}. Post that first.",
            number=number,
            kind=kind,
        )
    day: date = bill[0]["date"]
    return day

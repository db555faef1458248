"""Loans and factoring."""

from decimal import Decimal

from agents.bookkeeper import stock
from agents.bookkeeper.book import Row
from agents.bookkeeper.draft import ZERO, Draft, total
from agents.bookkeeper.rails import move_money, rail_for
from agents.bookkeeper.rules import settling
from agents.text import quoted

_CARRIED = """
    select -coalesce(sum(amount), 0) as amount, -coalesce(sum(own_amount), 0) as own_amount
    from int_postings
    where account = %(account)s and currency = %(currency)s and date <= %(day)s
        and (party = %(party)s or document = %(facility)s)
"""


def loan_agreement(draft: Draft) -> None:
    fields, code = draft.fields, draft.need("doc_no")
    if draft.book.rows("facilities", facility=code):
        raise draft.refuse("the book has a facility {code} already. Correct doc_no.", code=code)
    terms = {name: fields.get(name) for name in ("credit_limit", "interest_rate", "day_count")}
    terms |= {"starts_on": fields.get("start_date", draft.day), "ends_on": fields.get("end_date")}
    _open(draft, code, draft.party("lender"), "loan", terms)


def loan_drawdown(draft: Draft) -> None:
    facility, amount = _facility(draft), draft.positive("amount")
    _draw(draft, facility, amount)
    move_money(draft, rail_for(draft, "bank"), amount, party=facility["party"], kind="loan")


def loan_repayment(draft: Draft) -> None:
    facility = _facility(draft)
    draft.need("principal", "interest")
    principal, interest = (abs(draft.fields.get(name, ZERO)) for name in ("principal", "interest"))
    draft.agree("total_amount", principal + interest)
    code, party = facility["facility"], facility["party"]
    moves = draft.book.rows("loan_movements", facility=code)
    drawn = total([row for row in moves if row["kind"] in ("opening", "draw")], "amount")
    owed = drawn - total([row for row in moves if row["kind"] == "repayment"], "amount")
    if principal > owed:
        raise draft.refuse(
            "it repays {principal:,f}, and {owed:,f} is owed on {code}.",
            principal=principal,
            owed=owed,
            code=code,
        )
    if principal:
        draft.add("loan_movements", facility=code, kind="repayment", amount=principal)
        _relieve(draft, facility, facility["account"] or draft.chart.account("loans"), principal)
    if interest:
        draft.add("loan_movements", facility=code, kind="interest_paid", amount=interest)
        account = draft.chart.account("interest_payable")
        accrued = max(min(_carried(draft, facility, account)["own_amount"], interest), ZERO)
        _relieve(draft, facility, account, accrued)
        draft.post("interest", draft.base(interest - accrued), party=party)
    if not principal + interest:
        raise draft.refuse("it pays nothing. Correct principal or interest.")
    move_money(draft, rail_for(draft, "bank"), -principal - interest, party=party, kind="loan")
    draft.post_exchange_difference()


def factoring_assignment(draft: Draft) -> None:
    factor, has_recourse = draft.party("lender"), draft.need("with_recourse")
    kind = "factoring_recourse" if has_recourse else "factoring_non_recourse"
    buyer = draft.known_party(draft.fields.get("buyer_name"))
    invoice = settling.document(draft, "invoices", draft.need("invoice_ref"), buyer)
    code, amount, advance = invoice["document"], draft.positive("amount"), draft.positive("advance")
    fee = draft.fields.get("fees", ZERO)
    holdback = amount - advance - fee
    draft.agree("holdback", holdback)
    waiting = settling.open_documents(draft, "invoices", invoice["party"])
    waiting = [row for row in waiting if row["document"] == code]
    pledged = total(draft.book.rows("factoring", invoice=code, treatment="loan"), "amount")
    if holdback < 0 or amount > total(waiting, "own_amount") - pledged:
        raise draft.refuse(
            "its advance and fee exceed its amount, or that exceeds what {code} has open.",
            code=code,
        )
    name = draft.fields.get("facility_ref") or f"{factor} {kind.removeprefix('factoring_')}"
    known = draft.book.numbered("facilities", name, "facility")
    facility = known[0] if known else _open(draft, name, factor, kind, {"starts_on": draft.day})
    if facility["kind"] != kind:
        raise draft.refuse(
            "{name} is of the kind {facility}. Correct with_recourse.",
            name=name,
            facility=facility["kind"],
        )
    split = {"amount": amount, "advance": advance, "fee": fee, "holdback": holdback}
    treatment = "loan" if has_recourse else "sale"
    draft.add(
        "factoring", facility=facility["facility"], invoice=code, treatment=treatment, **split
    )
    move_money(draft, rail_for(draft, "bank"), advance, party=factor, kind="factoring")
    if has_recourse:
        _draw(draft, facility, advance)
        return
    draft.post("interest", draft.base(fee), party=factor)
    draft.post("other_receivables", draft.base(holdback), own=holdback, party=factor)
    settling.relieve(draft, "invoices", invoice["party"], waiting[0], amount)
    draft.post_exchange_difference()


def _open(draft: Draft, code: str, party: str, kind: str, terms: Row) -> Row:
    currency, account = draft.foreign_currency, draft.chart.account("loans")
    row = {"facility": code, "party": party, "kind": kind, "currency": currency, "account": account}
    return draft.add("facilities", **row, **terms)


def _facility(draft: Draft) -> Row:
    """The one that it cites, or else its lender's only one."""
    number = draft.fields.get("facility_ref")
    found = draft.book.numbered("facilities", number, "facility")
    if not number and (party := draft.known_party(draft.fields.get("lender"))):
        found = draft.book.rows("facilities", party=party)
    if len(found) != 1:
        raise draft.refuse(
            "the book has no one loan agreement {number}. Post that first, or correct "
            "facility_ref.",
            number=quoted(number or ""),
        )
    currency = draft.book.currency_of(found[0])
    if draft.fields.get("currency", currency) != currency:
        raise draft.refuse(
            "{found} is in {currency}. Correct currency.",
            found=found[0]["facility"],
            currency=currency,
        )
    draft.currency = currency
    return found[0]


def _draw(draft: Draft, facility: Row, amount: Decimal) -> None:
    draft.add("loan_movements", facility=facility["facility"], kind="draw", amount=amount)
    account = facility["account"] or draft.chart.account("loans")
    draft.post_to(account, -draft.base(amount), own=amount, party=facility["party"])


def _carried(draft: Draft, facility: Row, account: str) -> Row:
    whose = {"party": facility["party"], "facility": facility["facility"]}
    found = draft.book.query(
        _CARRIED, account=account, currency=draft.currency, day=draft.day, **whose
    )
    return found[0]


def _relieve(draft: Draft, facility: Row, account: str, own: Decimal) -> None:
    """A foreign debt goes at the average rate that it is carried at."""
    carried, amount = _carried(draft, facility, account), draft.base(own)
    if draft.is_foreign and carried["own_amount"] > 0:
        amount = stock.part_of(draft, carried["amount"], own, carried["own_amount"])
    draft.post_to(account, amount, own=own, party=facility["party"])

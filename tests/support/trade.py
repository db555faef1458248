"""Shorthand for buying, selling and banking, and for what a check should say about them."""

from decimal import Decimal

from evals.books import cr, dr, named
from orchestration.sweep.results import Status

# Invented, with valid check digits.
TAX_CODES = {"LOTUS": "0399999910", "BAMBOO": "0399999928"}
SALES_ACCOUNTS = {"331": "131", "133": "3331", "152": "511"}
OTHER_SIDE = {"debit": "credit", "credit": "debit"}


def june(day):
    return f"2026-06-{day:02}"


def july(day):
    return f"2026-07-{day:02}"


def august(day):
    return f"2026-08-{day:02}"


def mirrored(line):
    return {OTHER_SIDE.get(column, column): value for column, value in line.items()}


def add_account(book, code, type, role=None):
    book.add("accounts", code=code, name=code, type=type, role=role)


def drop_role(book, role):
    for account in book.tables["accounts"]:
        if account["role"] == role:
            account["role"] = None


def drop_columns(book, *columns):
    """As if the journal had been exported without them."""
    for line in book.tables["journal"]:
        for column in columns:
            line.pop(column, None)


def bring_forward(book, *lines):
    for line in lines:
        book.add("openings", date=june(30), **line)


def start(book):
    """One entry that no check cares about, so that the book is not empty."""
    book.entry("JV-0", july(1), dr("642", 1_000), cr("334", 1_000))


def usual_masters(book):
    if "rails" not in book.tables:
        book.add("rails", rail="BANK", kind="bank", account="112")
        book.add("rails", rail="TILL", kind="cash", account="111")
    if "parties" not in book.tables:
        for party, tax_code in TAX_CODES.items():
            book.add("parties", party=party, name=party.title(), tax_code=tax_code)


def dollar_rail(book):
    add_account(book, "1122", "asset", "bank")
    book.add("rails", rail="DOLLARS", kind="bank", currency="USD", account="1122")


class Trade:
    """Purchases or sales. Entries are written as purchases; a sale is the mirror image.

    Document D1 is posted by voucher V-D1.
    """

    def __init__(self, book, buying):
        self.book, self.buying = book, buying
        self.documents = self.either("bills", "invoices")
        self.settlements = self.either("payments", "receipts")
        self.refunds = self.either("receipts", "payments")
        self.numbers = {}
        usual_masters(book)
        book.keep(self.documents, self.settlements, "allocations")

    def either(self, for_purchases, for_sales):
        return for_purchases if self.buying else for_sales

    def lines(self, *lines):
        if self.buying:
            return lines
        return [
            mirrored(line) | {"account": SALES_ACCOUNTS.get(line["account"], line["account"])}
            for line in lines
        ]

    def entry(self, number, date, *lines, **shared):
        self.book.entry(number, date, *self.lines(*lines), **shared)

    def bring_forward(self, *lines):
        bring_forward(self.book, *self.lines(*lines))

    def record(self, document, date, net, vat_rate=10, **columns):
        """The bill or invoice, without its entry."""
        vat = columns.pop("vat") if "vat" in columns else Decimal(net) * (vat_rate or 0) / 100
        number = self.numbers.setdefault(document, len(self.numbers) + 1)
        row = {"party": "LOTUS", "serial": "1C26TAA", "number": number, "total": net + (vat or 0)}
        row |= {"document": document, "date": date, "net": net, "vat_rate": vat_rate, "vat": vat}
        return self.book.add(self.documents, **row | columns)

    def post(self, document, date, net, vat, party="LOTUS", voucher=None):
        """The entry, without its bill or invoice."""
        lines = [dr("152", net), *([dr("133", vat)] if vat else []), cr("331", net + vat)]
        self.entry(voucher or f"V-{document}", date, *lines, party=party, document=document)

    def document(self, document, date, net, vat_rate=10, **columns):
        row = self.record(document, date, net, vat_rate, **columns)
        self.post(document, date, net, row["vat"], row["party"])
        return row

    def dollar_document(self, document, date, dollars, rate, vat_rate=0):
        row = self.record(document, date, dollars, vat_rate, currency="USD", rate=rate)
        vat = [dr("133", row["vat"] * rate)] if vat_rate else []
        owed = cr("331", row["total"] * rate, currency="USD", foreign_amount=row["total"])
        lines = [dr("152", dollars * rate), *vat, owed]
        self.entry(f"V-{document}", date, *lines, party="LOTUS", document=document)
        return row

    def credit_note(self, document, date, net, original):
        """At 10%, with its entry."""
        vat, side = net // 10, self.either("supplier", "customer")
        amounts = {"net": net, "vat_rate": 10, "vat": vat, "total": net + vat}
        cited = {"document": document, "party": "LOTUS"}
        self.book.add(
            "notes", side=side, kind="credit", original=original, date=date, **amounts, **cited
        )
        lines = dr("331", net + vat), cr("152", net), cr("133", vat)
        self.entry(f"V-{document}", date, *lines, **cited)

    def record_settlement(self, document, date, amount, settles=None, **columns):
        """The payment or receipt and its allocations, without its entry."""
        for settled, share in (settles or {}).items():
            self.book.add("allocations", settlement=document, document=settled, amount=share)
        row = {"document": document, "party": "LOTUS", "date": date, "rail": "BANK"}
        return self.book.add(self.settlements, amount=amount, **row | columns)

    def post_settlement(self, document, date, amount, party="LOTUS", account="112"):
        lines = dr("331", amount), cr(account, amount)
        self.entry(f"V-{document}", date, *lines, party=party, document=document)

    def settle(self, document, date, amount, settles=None, **columns):
        row = self.record_settlement(document, date, amount, settles, **columns)
        account = "111" if row["rail"] == "TILL" else "112"
        self.post_settlement(document, date, amount, row["party"], account)
        return row

    def settle_dollars(self, document, date, dollars, settled, booked_at, paid_at):
        """From the dollar account, after the rate has risen."""
        columns = {"rail": "DOLLARS", "currency": "USD", "rate": paid_at}
        self.record_settlement(document, date, dollars, {settled: dollars}, **columns)
        self.entry(
            f"V-{document}",
            date,
            dr("331", dollars * booked_at, currency="USD", foreign_amount=dollars),
            dr("515", dollars * (paid_at - booked_at)),
            cr("1122", dollars * paid_at, currency="USD", foreign_amount=dollars),
            party="LOTUS",
            document=document,
        )

    def reverse(self, voucher, date):
        for line in [line for line in self.book.tables["journal"] if line["entry"] == voucher]:
            self.book.add("journal", **mirrored(line) | {"entry": f"R-{voucher}", "date": date})

    def cancel(self, document, date):
        self.book.add("cancellations", document=document, date=date)
        self.reverse(f"V-{document}", date)


class Bank:
    """One bank account and its statement. Amounts are money out, or money in if not `paying`."""

    def __init__(self, book, paying=True, rail="BANK", account="112", opening=500_000_000):
        self.book, self.rail, self.account, self.opening = book, rail, account, opening
        self.sign = -1 if paying else 1
        self.code = "RAIL-AP" if paying else "RAIL-AR"
        self.other_code = "RAIL-AR" if paying else "RAIL-AP"
        book.add("rails", rail=rail, kind="bank", account=account)
        book.keep("bank_lines")
        if opening:
            bring_forward(book, dr(account, opening), cr("411", opening, party=rail))

    @property
    def lines(self):
        return [line for line in self.book.tables["bank_lines"] if line["rail"] == self.rail]

    def booked(self, voucher, date, *amounts, **shared):
        """A voucher, with one line on the bank account per amount."""
        for amount in amounts:
            money, other = (dr, cr) if amount * self.sign > 0 else (cr, dr)
            lines = money(self.account, abs(amount)), other("642", abs(amount))
            self.book.entry(voucher, date, *lines, **shared)

    def shown(self, date, amount, reference=None):
        """A statement line. The running balances are worked out again, in date order."""
        row = {"rail": self.rail, "date": date, "reference": reference}
        added = self.book.add("bank_lines", amount=amount * self.sign, **row)
        self.book.tables["bank_lines"].sort(key=lambda line: line["date"])
        balance = self.opening
        for line in self.lines:
            line["balance"] = balance = balance + line["amount"]
        return added

    def cleared(self, voucher, date, amount, on=None):
        self.booked(voucher, date, amount)
        return self.shown(on or date, amount)

    def statement(self, first="2026-07-01", last="2026-08-10"):
        """States the dates and balances of the lines shown so far."""
        before = sum(line["amount"] for line in self.lines if line["date"] < first)
        through = sum(line["amount"] for line in self.lines if line["date"] <= last)
        balances = {"opening": self.opening + before, "closing": self.opening + through}
        return self.book.add("statements", rail=self.rail, from_date=first, date=last, **balances)

    def check(self, **scope):
        return self.book.check(self.code, self.rail, **scope)


def _said(result):
    evidence = [f"{item.ref} {item.figure}: {item.message}" for item in result.evidence]
    heading = f"{result.name} is {result.status}: {result.value}, remainder {result.remainder}"
    return "\n".join([heading, *evidence, *result.steps])


def assert_passes(result):
    assert result.status is Status.PASS and result.examined > 0, _said(result)
    assert result.value == 0, _said(result)


def assert_breaks(result, value, *refs):
    """With this value, naming exactly these records, if any are given."""
    assert (result.status, result.value) == (Status.BREAK, value), _said(result)
    assert not refs or set(named(result)) == set(refs), _said(result)


def assert_mentions(result, *words):
    """A break whose evidence has these words, where the design leaves the `ref` open."""
    assert result.status is Status.BREAK, _said(result)
    assert all(word in _said(result) for word in words), _said(result)


def assert_inconclusive(result, step):
    assert result.status is Status.INCONCLUSIVE, _said(result)
    assert any(step in one for one in result.steps), _said(result)


def assert_not_applicable(result):
    assert result.status is Status.NOT_APPLICABLE, _said(result)


def assert_reports(result, value, items, remainder=0):
    """`items` are those that make up the value. A remainder is listed apart from them."""
    listed = {}
    for item in result.evidence:
        if item.figure and item.cause != "ledger_differs":
            listed[item.ref] = listed.get(item.ref, 0) + item.figure
    assert result.status is Status.REPORTED, _said(result)
    assert (result.value, result.remainder) == (value, remainder), _said(result)
    if isinstance(items, dict):
        assert listed == items, _said(result)
    else:
        assert sorted(listed.values()) == sorted(items), _said(result)

"""What is owed to lenders, and the interest that it bears day by day."""

from datetime import date
from decimal import Decimal

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.bank import IN, OUT, Movement
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import share
from orchestration.demo.core.recorder import Line


class Facility:
    """Rates are in hundredths of a percent a year."""

    def __init__(
        self,
        co: Company,
        code: str,
        party: str,
        kind: str,
        *,
        limit: int,
        rate: int = 0,
        term: tuple[date, date] = (date(2026, 1, 1), date(2026, 12, 31)),
        day_count: int = 365,
    ) -> None:
        self._co, self.code, self.party = co, code, party
        self._rate, self._day_count = rate, day_count
        self._owed = self._interest_due = self._accruing = 0
        co.book.add(
            "facilities",
            facility=code,
            party=party,
            kind=kind,
            credit_limit=limit,
            interest_rate=Decimal(rate).scaleb(-2),
            starts_on=term[0],
            ends_on=term[1],
            day_count=day_count,
            account=None if kind == "factoring_non_recourse" else gl.LOANS,
        )

    def bring_forward(self, principal: int) -> None:
        interest = share(principal * self._rate, self._co.today.day, 10_000 * self._day_count)
        self._owed, self._interest_due = principal, interest
        for kind, account, amount in (
            ("opening", gl.LOANS, principal),
            ("opening_interest", gl.ACCRUED_INTEREST, interest),
        ):
            self._record("VAY-DAU", kind, amount)
            self._co.recorder.carry(Line(account, -amount, self.party))

    def change_rate(self, rate: int) -> None:
        self._rate, percent = rate, Decimal(rate).scaleb(-2)
        self._co.record("loan_rates", facility=self.code, interest_rate=percent)

    def draw(self, document: str, amount: int) -> Line:
        """Note a draw, and give the line that the caller is to post."""
        self._owed += amount
        self._record(document, "draw", amount)
        return Line(gl.LOANS, -amount, self.party)

    def repay(self, document: str, amount: int, invoice: str | None = None) -> Line:
        self._owed -= amount
        self._record(document, "repayment", amount, invoice)
        return Line(gl.LOANS, amount, self.party)

    def borrow(self, memo: str, amount: int, document: str | None = None) -> None:
        document = document or self._co.recorder.number("THU")
        movement = Movement("loan", amount, [self.draw(document, amount)], self.party, document)
        self._co.bank.move(gl.MAIN_BANK, IN, memo, [movement], advised=True)

    def service(self, principal: int = 0) -> None:
        """Pay some principal and last month's interest, which the bank takes as one line."""
        co, parts = self._co, []
        if principal:
            document = co.recorder.number("CHI")
            lines = [self.repay(document, principal)]
            parts.append(Movement("loan", principal, lines, self.party, document))
        if interest := self._interest_due:
            document, self._interest_due = co.recorder.number("CHI"), 0
            self._record(document, "interest_paid", interest)
            lines = [Line(gl.ACCRUED_INTEREST, interest, self.party)]
            parts.append(Movement("interest", interest, lines, self.party, document))
        if parts:
            co.bank.move(gl.MAIN_BANK, OUT, f"Trả nợ vay {self.code}", parts, advised=True)

    def end_day(self) -> None:
        self._accruing += self._owed * self._rate

    def accrue(self) -> None:
        interest, self._accruing = share(self._accruing, 1, 10_000 * self._day_count), 0
        if interest:
            self._interest_due += interest
            lines = [Line(gl.INTEREST, interest), Line(gl.ACCRUED_INTEREST, -interest, self.party)]
            self._co.recorder.post("PKT", f"Trích trước lãi vay {self._co.month}", lines, self.code)

    def _record(self, document: str, kind: str, amount: int, invoice: str | None = None) -> None:
        self._co.record(
            "loan_movements",
            document=document,
            facility=self.code,
            kind=kind,
            amount=amount,
            invoice=invoice,
        )

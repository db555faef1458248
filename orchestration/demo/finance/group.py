"""The sister company, and the shareholders' dividend."""

from datetime import date

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.bank import OUT, Movement
from orchestration.demo.core.company import Company
from orchestration.demo.core.money import MILLION, percent
from orchestration.demo.core.recorder import Line
from orchestration.demo.core.timeline import JULY, JUNE, MAY, Story
from orchestration.demo.people.obligations import remit_tax
from orchestration.demo.trading.bills import bill_cost
from orchestration.demo.trading.debts import Charge, settle
from orchestration.demo.trading.invoices import sell_from_stock


class Sister:
    """It keeps its own tally of what it owes us, and confirms that each month."""

    def __init__(self, co: Company) -> None:
        self._co, self._party = co, co.parties.sister
        self._owes = co.millions(150, 250)
        co.book.add("group_members", party=self._party, name="Công ty Bán Lẻ Ví Dụ")
        co.recorder.carry(Line(gl.DUE_FROM_GROUP, self._owes, self._party))

    def confirm(self) -> None:
        self._co.record("confirmations", party=self._party, balance=self._owes)

    def dealings(self) -> Story:
        co, party = self._co, self._party
        yield MAY.replace(day=21)
        sale = sell_from_stock(co, 200, 300, party)
        self._owes += sale.total
        yield JUNE.replace(day=15)
        repaid = co.millions(50, 100)
        co.bank.receive(
            gl.MAIN_BANK, "intercompany", "Thu hồi tiền cho mượn", gl.DUE_FROM_GROUP, repaid, party
        )
        self._owes -= repaid
        yield JULY.replace(day=6)
        settle(co, gl.MAIN_BANK, sale)
        self._owes -= sale.total
        yield JULY.replace(day=17)
        self._owes += sell_from_stock(co, 200, 300, party).total
        rent = Charge(co.millions(8, 12), 10)
        self._owes -= bill_cost(co, party, "Thuê quầy trưng bày", rent, gl.SELLING).total
        lent = co.millions(20, 40)
        co.bank.pay(gl.MAIN_BANK, "intercompany", "Cho mượn tiền", gl.DUE_FROM_GROUP, lent, party)
        self._owes += lent


def dividend(co: Company) -> Story:
    """Declared out of earlier years' profit. The last holder is not paid within the book."""
    yield JUNE.replace(day=12)
    total, document = co.rng.randint(30, 45) * 10 * MILLION * co.workshops, co.recorder.number("NQ")
    lines = [Line(gl.PAST_PROFIT, total)]
    paydays = (JUNE.replace(day=24), JULY.replace(day=14), JULY.replace(day=14), date(2026, 9, 15))
    for (party, holder, stake), payday in zip(co.parties.shareholders, paydays, strict=True):
        amount = percent(total, stake)
        columns = {"party": party, "holder": holder, "amount": amount}
        co.record("dividends", document=document, kind="declared", **columns)
        lines.append(Line(gl.DIVIDENDS, -amount, party))
        co.agenda.advance(_pay_dividend(co, payday, party, holder, amount))
    co.recorder.post("PKT", "Chia cổ tức năm 2025", lines, document)


def _pay_dividend(co: Company, day: date, party: str, holder: str, amount: int) -> Story:
    yield day
    tax = percent(amount, 5) if holder == "individual" else 0
    lines = [Line(gl.DIVIDENDS, amount, party), Line(gl.PIT, -tax)]
    movement = Movement("dividend", amount - tax, lines, party)
    [document] = co.bank.move(gl.MAIN_BANK, OUT, "Trả cổ tức năm 2025", [movement])
    columns = {"party": party, "holder": holder, "amount": amount, "tax": tax}
    co.record("dividends", document=document, kind="paid", **columns)
    if tax:
        yield from remit_tax(co, tax, "Nộp thuế TNCN từ cổ tức")

"""Opening funds, transfers between rails, the bank's charges, the loan, deposits and floats."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo.bank import FEE, IN, OUT, Movement
from orchestration.demo.chart import CASH_BOX, MAIN_BANK, SECOND_BANK, USD_BANK, Rail
from orchestration.demo.company import Company, Routine
from orchestration.demo.money import MILLION, percent
from orchestration.demo.recorder import Line
from orchestration.demo.timeline import APRIL, END, JULY, MAY, MONTHS, START, Story, after, days

FEE_MEMO = "Phí dịch vụ ngân hàng"


def open_rails(co: Company) -> None:
    """Each reserve is more than all the stories can take from that rail, with nothing coming in.

    The main bank also pays wages and VAT, which grow with the volume of routine business.
    """
    reserves = (
        (MAIN_BANK, 2_000 * MILLION + percent(co.volume, 10), percent(co.volume, 3)),
        (SECOND_BANK, 150 * MILLION, percent(co.volume, 1)),
        (CASH_BOX, 90 * MILLION, 0),
    )
    for rail, reserve, working in reserves:
        co.bank.open(rail, reserve + working + co.millions(20, 60), reserve)
    co.bank.open(USD_BANK, co.dollars(30_000, 40_000), reserve=0)


def stories(co: Company) -> Iterator[Story]:
    yield _fees(co)
    yield _float_brought_forward(co)
    yield _deposits(co)
    for month, holder in zip(MONTHS, co.parties.staff, strict=True):
        yield _transfer(co, month.replace(day=7), CASH_BOX, "Rút tiền gửi nhập quỹ", wait=0)
        yield _transfer(co, month.replace(day=12), SECOND_BANK, "Chuyển tiền nội bộ", wait=1)
        yield _loan_instalment(co, month)
        yield _deposit_interest(co, month)
        yield _business_trip(co, month, holder)
    yield _float_held(co)


def _advice(co: Company, rail: Rail, direction: int, memo: str, *parts: Movement) -> None:
    co.bank.move(rail, direction, memo, parts, advised=True)


def _fees(co: Company) -> Story:
    """The same amount twice a week, which is what makes a missing one hard to place."""
    for day in days(START, END):
        if day.isoweekday() in (1, 4):
            yield day
            _advice(co, MAIN_BANK, OUT, FEE_MEMO, Movement("fee", FEE, [Line("642", FEE)]))


def _transfer(co: Company, day: date, target: Rail, memo: str, wait: int) -> Story:
    yield day
    amount = co.millions(25, 45)
    co.bank.pay(MAIN_BANK, "transfer", memo, "113", amount)
    yield after(co.today, wait)
    co.bank.receive(target, "transfer", memo, "113", amount)


def _loan_instalment(co: Company, month: date) -> Story:
    """The bank takes principal and interest as one line."""
    yield month.replace(day=25)
    principal, interest = 50 * MILLION, -co.recorder.balances["3411"] * 9 // 1200
    _advice(
        co,
        MAIN_BANK,
        OUT,
        "Trả nợ gốc và lãi vay",
        Movement("loan", principal, [Line("3411", principal)]),
        Movement("interest", interest, [Line("6351", interest)]),
    )


def _deposit_interest(co: Company, month: date) -> Story:
    yield month.replace(day=26)
    amount = co.recorder.balances[SECOND_BANK.account] // 6000  # 0.2% a year
    movement = Movement("interest", amount, [Line("5151", -amount)])
    _advice(co, SECOND_BANK, IN, "Lãi tiền gửi", movement)


def _deposits(co: Company) -> Story:
    landlord, (first, second, *_) = co.parties.landlord, co.parties.customers
    returned = co.millions(20, 40)
    co.brought_forward["244", landlord] += co.millions(60, 90)
    co.brought_forward["344", first] -= returned
    yield JULY.replace(day=6)
    co.bank.pay(MAIN_BANK, "deposit", "Đặt cọc thuê kho", "244", co.millions(20, 40), landlord)
    co.bank.receive(MAIN_BANK, "deposit", "Nhận ký quỹ đại lý", "344", co.millions(30, 60), second)
    yield JULY.replace(day=28)
    co.bank.pay(MAIN_BANK, "deposit", "Trả lại tiền ký quỹ", "344", returned, first)


def _register(co: Company, document: str, holder: str, kind: str, amount: int) -> None:
    co.book.add("floats", document=document, party=holder, date=co.today, kind=kind, amount=amount)


def _issue_float(co: Company, holder: str, amount: int) -> None:
    # The register cites the payment, so the journal's one document finds both.
    document = co.bank.pay(CASH_BOX, "float", "Tạm ứng công tác phí", "141", amount, holder)
    _register(co, document, holder, "issued", amount)


def _spend_float(co: Company, holder: str, amount: int) -> None:
    document = co.recorder.number("TTU")
    lines = [Line("641", amount), Line("141", -amount, holder)]
    co.recorder.post("PKT", "Thanh toán tạm ứng công tác phí", lines, document)
    _register(co, document, holder, "spent", amount)


def _account_for_float(co: Company, holder: str, held: int) -> None:
    spent = percent(held, co.rng.randint(60, 90))
    _spend_float(co, holder, spent)
    document = co.bank.receive(CASH_BOX, "float", "Hoàn ứng", "141", held - spent, holder)
    _register(co, document, holder, "returned", held - spent)


def _float_brought_forward(co: Company) -> Story:
    yield APRIL.replace(day=27)
    holder, amount = co.parties.staff[-1], co.millions(3, 6)
    _register(co, co.recorder.number("CHI"), holder, "issued", amount)
    co.brought_forward["141", holder] += amount
    yield MAY.replace(day=8)
    _account_for_float(co, holder, amount)


def _business_trip(co: Company, month: date, holder: str) -> Story:
    yield month.replace(day=9)
    amount = co.millions(4, 9)
    _issue_float(co, holder, amount)
    yield month.replace(day=19)
    _account_for_float(co, holder, amount)


def _float_held(co: Company) -> Story:
    yield JULY.replace(day=20)
    holder, amount = co.parties.staff[0], co.millions(6, 10)
    _issue_float(co, holder, amount)
    yield JULY.replace(day=28)
    spent = co.millions(1, 3)
    _spend_float(co, holder, spent)
    yield after(co.today, 7)
    _account_for_float(co, holder, amount - spent)


def _top_up_cash(co: Company) -> None:
    amount = co.millions(20, 50)
    if co.bank.spare(CASH_BOX) < 10 * MILLION and amount <= co.bank.spare(MAIN_BANK):
        co.bank.pay(MAIN_BANK, "transfer", "Rút tiền gửi nhập quỹ", "113", amount)
        co.bank.receive(CASH_BOX, "transfer", "Rút tiền gửi nhập quỹ", "113", amount)


ROUTINE: tuple[Routine, ...] = ((_top_up_cash, 1),)

"""Opening the book and closing each month. Wages and cost of sales are simple totals."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo import tax, treasury
from orchestration.demo.chart import ACCOUNTS, MAIN_BANK
from orchestration.demo.company import Company
from orchestration.demo.money import MILLION, percent
from orchestration.demo.recorder import Line, pair, reverse
from orchestration.demo.timeline import AUGUST, MONTHS, Story, after


def stories(co: Company) -> Iterator[Story]:
    for month in (*MONTHS, AUGUST):
        yield _pay_wages(co, month)


def open_book(co: Company) -> None:
    treasury.open_rails(co)
    lines = [
        *(Line(account, amount, party) for (account, party), amount in co.brought_forward.items()),
        Line("152", co.millions(200, 300)),
        Line("211", 3_600 * MILLION),
        Line("214", -900 * MILLION),
        Line("33311", -co.millions(20, 40)),
        Line("334", -_wages(co)),
        Line("3411", -1_200 * MILLION),
        Line("4111", -3_000 * MILLION),
        Line("4212", -co.millions(200, 400)),
    ]
    for line in lines:
        co.recorder.bring_forward(line)
    # Whatever else the company owns, it earned in earlier years.
    co.recorder.bring_forward(Line("4211", -sum(co.recorder.balances.values())))
    co.month_openings = co.recorder.balances.copy()


def close_month(co: Company) -> None:
    recorder, month = co.recorder, f"tháng {co.today:%m/%Y}"
    wages = _wages(co)
    office = percent(wages, 20)
    lines = [Line("632", wages - office), Line("642", office), Line("334", -wages)]
    recorder.post("PKT", f"Tiền lương {month}", lines)
    used = percent(recorder.balances["152"], 65)
    recorder.post("PKT", f"Vật liệu xuất dùng {month}", pair("632", "152", used))
    recorder.post("PKT", f"Khấu hao {month}", pair("632", "214", 30 * MILLION))
    tax.offset_vat(co)
    _close_accounts(co, "income", f"Kết chuyển doanh thu {month}")
    _close_accounts(co, "expense", f"Kết chuyển chi phí {month}")
    if loss := recorder.balances["911"]:
        recorder.post("PKT", f"Kết chuyển lãi lỗ {month}", pair("4212", "911", loss))
    co.month_openings = recorder.balances.copy()


def _close_accounts(co: Company, account_type: str, memo: str) -> None:
    balances = co.recorder.balances
    held = [Line(code, balances[code]) for code, _, type_, _ in ACCOUNTS if type_ == account_type]
    co.recorder.post("PKT", memo, [*reverse(held), Line("911", sum(line.amount for line in held))])


def _wages(co: Company) -> int:
    return co.millions(140, 160) + co.volume * 3 // 200


def _pay_wages(co: Company, month: date) -> Story:
    yield month.replace(day=5)
    memo = f"Trả lương tháng {after(month, -1):%m/%Y}"
    co.bank.pay(MAIN_BANK, "wages", memo, "334", -co.recorder.balances["334"])

"""Taxes beyond those on an invoice: imports, foreign contractors, and the monthly VAT return."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo.bank import OUT, Movement
from orchestration.demo.chart import MAIN_BANK, USD_BANK
from orchestration.demo.company import Company
from orchestration.demo.money import in_dong, percent
from orchestration.demo.purchasing import foreign_bill
from orchestration.demo.recorder import Line, pair
from orchestration.demo.timeline import JULY, JUNE, MONTHS, Story, after
from orchestration.demo.trade import SUPPLIER, settle


def stories(co: Company) -> Iterator[Story]:
    for month in MONTHS:
        yield _pay_vat(co, month)
    # The second import and the second contractor are still owed money at the end of July.
    for day in (JUNE.replace(day=16), JULY.replace(day=13)):
        yield _import(co, day)
    for day in (JULY.replace(day=3), JULY.replace(day=27)):
        yield _contractor(co, day)


def offset_vat(co: Company) -> None:
    balances = co.recorder.balances
    amount = min(balances["1331"], -balances["33311"])
    if amount > 0:
        memo = f"Khấu trừ thuế GTGT tháng {co.today:%m/%Y}"
        co.recorder.post("PKT", memo, pair("33311", "1331", amount))


def _pay_vat(co: Company, month: date) -> Story:
    yield month.replace(day=20)
    # Last month's return, so not what this month's invoices have added since.
    due = -co.month_openings["33311"]
    if due > 0:
        memo = f"Nộp thuế GTGT tháng {after(month, -1):%m/%Y}"
        co.bank.pay(MAIN_BANK, "tax", memo, "33311", due)


def _import(co: Company, day: date) -> Story:
    yield day
    mill, cents = co.parties.foreign_mill, co.dollars(3_000, 6_000)
    item = foreign_bill(co, mill, "Nhập khẩu vải", cents, "152", "import")
    yield after(co.today, 2)
    value = in_dong(item.total, item.rate)
    duty = percent(value, 12)
    vat = percent(value + duty, 8)
    document = co.recorder.number("TKHQ")
    co.book.add("customs", document=document, date=co.today, vat=vat, duty=duty, party=mill)
    lines = [*pair("152", "3333", duty), *pair("1331", "33312", vat)]
    co.recorder.post("PKT", f"Thuế nhập khẩu lô hàng {item.document}", lines, document)
    taxes = Movement("tax", duty + vat, [Line("3333", duty), Line("33312", vat)])
    co.bank.move(MAIN_BANK, OUT, f"Nộp thuế theo tờ khai {document}", [taxes])
    yield after(co.today, 21)
    settle(co, SUPPLIER, USD_BANK, [item])


def _contractor(co: Company, day: date) -> Story:
    yield day
    party, cents = co.parties.contractor, co.dollars(800, 2_000)
    item = foreign_bill(co, party, "Dịch vụ thiết kế rập", cents, "642", "services")
    # The price is net of tax, so it is grossed up: 5% income tax, then 5% VAT.
    net = in_dong(item.total, item.rate)
    cit = (net * 5 + 47) // 95
    vat = ((net + cit) * 5 + 47) // 95
    document = co.recorder.number("TNT")
    row = co.book.add(
        "contractor_tax", document=document, party=party, date=co.today, vat=vat, cit=cit
    )
    lines = [Line("1331", vat), Line("642", cit), Line("3338", -vat - cit, party)]
    co.recorder.post("PKT", f"Thuế nhà thầu của {item.document}", lines, document)
    yield after(co.today, 1)
    settle(co, SUPPLIER, USD_BANK, [item])
    yield after(co.today, 8)
    co.bank.pay(MAIN_BANK, "tax", f"Nộp thuế nhà thầu {document}", "3338", vat + cit, party)
    row["paid_on"] = co.today

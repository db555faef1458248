"""Invoices, collecting them, and income that has none."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo import trade
from orchestration.demo.chart import CASH_BOX, MAIN_BANK, SECOND_BANK, USD_BANK
from orchestration.demo.company import Company, Item, Routine
from orchestration.demo.money import usd_rate
from orchestration.demo.recorder import Line, pair
from orchestration.demo.timeline import APRIL, JULY, JUNE, MONTHS, Story, after, last_workday
from orchestration.demo.trade import CUSTOMER, Charge, settle

_HOME_SERIAL = "1C26TVD"
_EXPORT_SERIAL = "1C26TXK"


def _next_number(co: Company, serial: str) -> str:
    return f"{co.recorder.count(serial):08d}"


def _issue(co: Company, party: str, charge: Charge, kind: str, rate: int | None = None) -> str:
    document = co.recorder.number("HDB")
    serial = _EXPORT_SERIAL if rate else _HOME_SERIAL
    co.book.add(
        "invoices",
        document=document,
        party=party,
        serial=serial,
        number=_next_number(co, serial),
        date=co.today,
        due_date=None if kind == "gift" else after(co.today, 30),
        kind=kind,
        **charge.columns(rate),
    )
    return document


def _sell(co: Company, net: int, party: str | None = None) -> Item:
    party, charge = party or co.rng.choice(co.parties.customers), Charge(net, 8)
    document, memo = _issue(co, party, charge, "goods"), "Bán hàng may mặc"
    return trade.enter(
        co, CUSTOMER, document, party, memo, [charge], account="511", vat=charge.vat, rate=None
    )


def _export(co: Company, cents: int) -> Item:
    party, charge, rate = co.rng.choice(co.parties.importers), Charge(cents, 0), usd_rate(co.today)
    document, memo = _issue(co, party, charge, "export", rate), "Xuất khẩu hàng may mặc"
    return trade.enter(
        co, CUSTOMER, document, party, memo, [charge], account="511", vat=0, rate=rate
    )


def _take_back(co: Company, item: Item) -> Item:
    """A credit note is a tax invoice too, so it takes the serial's next number."""
    return trade.credit_note(co, CUSTOMER, item, _HOME_SERIAL, _next_number(co, _HOME_SERIAL))


def stories(co: Company) -> Iterator[Story]:
    yield _brought_forward(co)
    for month in MONTHS:
        yield _collected_at_month_end(co, month)
        yield _shipment(co, month)
    for month in (JUNE, JULY):
        yield _advance(co, month)
    yield _instalments(co)
    yield _returns(co)
    yield _counter_sale(co)
    yield _gift(co)
    yield _penalty(co)


def _brought_forward(co: Company) -> Story:
    yield APRIL.replace(day=24)
    items = [_sell(co, co.millions(80, 160), party) for party in co.parties.customers[:3]]
    for item in items:
        yield after(co.today, 15)
        settle(co, CUSTOMER, MAIN_BANK, [item])


def _collected_at_month_end(co: Company, month: date) -> Story:
    yield month.replace(day=5)
    item = _sell(co, co.millions(300, 420))
    yield last_workday(month)
    settle(co, CUSTOMER, MAIN_BANK, [item], lag=3)


def _shipment(co: Company, month: date) -> Story:
    yield month.replace(day=11)
    item = _export(co, co.dollars(6_000, 12_000))
    yield after(co.today, 24)
    settle(co, CUSTOMER, USD_BANK, [item])


def _advance(co: Company, month: date) -> Story:
    yield month.replace(day=22)
    party, amount = co.rng.choice(co.parties.customers), co.millions(20, 40)
    advance = co.bank.receive(SECOND_BANK, "trade", "Khách trả trước", "131", amount, party)
    yield after(co.today, 14)
    item = _sell(co, co.millions(70, 120), party)
    trade.allocate(co, advance, item, amount)
    yield after(co.today, 14)
    settle(co, CUSTOMER, SECOND_BANK, [item])


def _instalments(co: Company) -> Story:
    yield JUNE.replace(day=12)
    first = _sell(co, co.millions(40, 90))
    yield JUNE.replace(day=26)
    second = _sell(co, co.millions(40, 90), first.party)
    yield JULY.replace(day=16)
    settle(co, CUSTOMER, MAIN_BANK, [first, second], share=50)


def _returns(co: Company) -> Story:
    """One return lowers what is owed; the other comes after payment, and is refunded."""
    yield JUNE.replace(day=17)
    unpaid, paid = _sell(co, co.millions(40, 90)), _sell(co, co.millions(40, 90))
    yield JULY.replace(day=2)
    settle(co, CUSTOMER, MAIN_BANK, [paid])
    yield JULY.replace(day=9)
    _take_back(co, unpaid)
    note = _take_back(co, paid)
    yield JULY.replace(day=20)
    memo = "Hoàn tiền hàng bán bị trả lại"
    refund = co.bank.pay(MAIN_BANK, "refund", memo, "131", note.unpaid, note.party)
    trade.allocate(co, refund, note, note.unpaid)
    settle(co, CUSTOMER, MAIN_BANK, [unpaid])


def _counter_sale(co: Company) -> Story:
    yield JULY.replace(day=18)
    settle(co, CUSTOMER, CASH_BOX, [_sell(co, co.millions(1, 4))])


def _gift(co: Company) -> Story:
    """A gift is invoiced and bears VAT, which the giver pays."""
    yield JULY.replace(day=15)
    charge = Charge(co.millions(2, 6), 8)
    document = _issue(co, co.rng.choice(co.parties.customers), charge, "gift")
    co.recorder.post("BH", "Tặng áo mẫu cho khách", pair("641", "33311", charge.vat), document)


def _penalty(co: Company) -> Story:
    """Compensation is income, and needs no invoice."""
    yield JULY.replace(day=8)
    party, amount = co.rng.choice(co.parties.suppliers), co.millions(3, 9)
    memo = "Tiền phạt giao vải chậm"
    voucher = co.recorder.post("PKT", memo, [Line("1388", amount, party), Line("711", -amount)])
    reason = f"{memo}, không phải lập hóa đơn"
    co.book.add("revenue_items", document=voucher, date=co.today, amount=amount, reason=reason)
    yield JULY.replace(day=23)
    co.bank.receive(SECOND_BANK, "compensation", "Thu tiền phạt", "1388", amount, party)


def _sell_at_home(co: Company) -> None:
    item = _sell(co, co.deal(0.3, 2.7))
    co.open_items[item.party].append(item)


def _sell_abroad(co: Company) -> None:
    item = _export(co, co.deal(0.8, 3) * 100 // usd_rate(co.today))
    co.open_items[item.party].append(item)


def _collect_at_home(co: Company) -> None:
    rail = co.rng.choice((MAIN_BANK, MAIN_BANK, MAIN_BANK, SECOND_BANK))
    trade.settle_oldest(co, CUSTOMER, rail, co.rng.choice(co.parties.customers))


def _collect_abroad(co: Company) -> None:
    trade.settle_oldest(co, CUSTOMER, USD_BANK, co.rng.choice(co.parties.importers))


def _return(co: Company) -> None:
    if item := trade.newest_untouched(co, co.rng.choice(co.parties.customers)):
        _take_back(co, item)


ROUTINE: tuple[Routine, ...] = (
    (_sell_at_home, 21),
    (_sell_abroad, 3),
    (_collect_at_home, 20),
    (_collect_abroad, 3),
    (_return, 1),
)

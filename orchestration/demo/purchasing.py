"""Bills, and paying them."""

from collections.abc import Iterator
from datetime import date

from orchestration.demo import trade
from orchestration.demo.chart import CASH_BOX, MAIN_BANK, SECOND_BANK
from orchestration.demo.company import Company, Item, Routine
from orchestration.demo.money import MILLION, usd_rate
from orchestration.demo.recorder import reverse
from orchestration.demo.timeline import APRIL, JULY, JUNE, MONTHS, Story, after, last_workday
from orchestration.demo.trade import SUPPLIER, Charge, settle

# From this amount, VAT included, a day's purchases from one seller must go through a bank.
CASH_LIMIT = 5 * MILLION
_SERIAL = "1C26TMM"


def bill(
    co: Company,
    party: str,
    memo: str,
    *charges: Charge,
    account: str = "152",
    kind: str = "materials",
    terms: int = 30,
    claim: bool = True,
    foreign: bool = False,
) -> Item:
    document = co.recorder.number("HDM")
    rate = usd_rate(co.today) if foreign else None
    number = _next_number(co, party)
    for charge in charges:
        co.book.add(
            "bills",
            document=document,
            party=party,
            serial=None if foreign else _SERIAL,
            number=number,
            date=co.today,
            due_date=after(co.today, terms),
            kind=kind,
            deductible_vat=None if claim else 0,
            **charge.columns(rate),
        )
    vat = sum(charge.vat for charge in charges) if claim and kind != "non_deductible" else 0
    return trade.enter(
        co, SUPPLIER, document, party, memo, charges, account=account, vat=vat, rate=rate
    )


def foreign_bill(co: Company, party: str, memo: str, cents: int, account: str, kind: str) -> Item:
    return bill(co, party, memo, Charge(cents, None), account=account, kind=kind, foreign=True)


def _next_number(co: Company, party: str) -> str:
    """A supplier has other customers too, so its numbers reach us with gaps."""
    return f"{co.recorder.count(f'bills of {party}', co.rng.randint(1, 40)):08d}"


def _fabric(co: Company, party: str | None = None, terms: int = 30) -> Item:
    party = party or co.rng.choice(co.parties.suppliers)
    return bill(co, party, "Mua vải", Charge(co.millions(20, 60), 8), terms=terms)


def _service(co: Company, party: str, memo: str, charge: Charge, kind: str = "services") -> Item:
    return bill(co, party, memo, charge, account="642", kind=kind)


def _send_back(co: Company, item: Item) -> Item:
    return trade.credit_note(co, SUPPLIER, item, _SERIAL, _next_number(co, item.party))


def _buy_for_cash(co: Company, shop: str, charge: Charge) -> None:
    co.cash_spent[shop, co.today] += charge.net + charge.vat
    item = bill(co, shop, "Mua văn phòng phẩm", charge, account="642", kind="supplies", terms=0)
    settle(co, SUPPLIER, CASH_BOX, [item])


def stories(co: Company) -> Iterator[Story]:
    yield _brought_forward(co)
    for month in MONTHS:
        yield _utilities(co, month)
        yield _paid_at_month_end(co, month)
    # The second of each pair ends in August, which must not change July.
    for month in (JUNE, JULY):
        yield _advance(co, month)
        yield _cancelled(co, month)
    for toolmaker, day in zip(co.parties.toolmakers, (9, 21), strict=True):
        yield _large_cash_purchase(co, toolmaker, JULY.replace(day=day))
    yield _small_cash_purchases(co)
    yield _trimmings(co)
    yield _unusual_bills(co)
    yield _overdue(co)
    yield _returns(co)


def _brought_forward(co: Company) -> Story:
    yield APRIL.replace(day=20)
    items = [_fabric(co, party) for party in co.parties.suppliers[:3]]
    for item in items:
        yield after(co.today, 16)
        settle(co, SUPPLIER, MAIN_BANK, [item])


def _utilities(co: Company, month: date) -> Story:
    yield month.replace(day=6)
    items = [
        _service(co, co.parties.telecom, "Cước viễn thông", Charge(co.millions(2, 4), 10)),
        _service(co, co.parties.water, "Tiền nước sạch", Charge(co.millions(3, 7), 5)),
    ]
    yield month.replace(day=16)
    for item in items:
        settle(co, SUPPLIER, SECOND_BANK, [item])


def _paid_at_month_end(co: Company, month: date) -> Story:
    yield month.replace(day=4)
    item = _fabric(co)
    yield last_workday(month)
    settle(co, SUPPLIER, MAIN_BANK, [item], lag=3)


def _advance(co: Company, month: date) -> Story:
    yield month.replace(day=23)
    party, amount = co.rng.choice(co.parties.suppliers), co.millions(8, 15)
    advance = co.bank.pay(MAIN_BANK, "trade", "Trả trước tiền vải", "331", amount, party)
    yield after(co.today, 12)
    item = _fabric(co, party)
    trade.allocate(co, advance, item, amount)
    yield after(co.today, 14)
    settle(co, SUPPLIER, MAIN_BANK, [item])


def _cancelled(co: Company, month: date) -> Story:
    yield month.replace(day=25)
    item = _fabric(co)
    yield after(co.today, 12)
    reason = "Người bán lập nhầm hóa đơn"
    co.recorder.post("PKT", f"Hủy {item.document}: {reason}", reverse(item.lines), item.document)
    co.book.add(
        "cancellations", document=item.document, date=co.today, source="bills", reason=reason
    )


def _large_cash_purchase(co: Company, party: str, day: date) -> Story:
    yield day
    charge, memo = Charge(co.millions(6, 12), 10), "Mua kéo cắt vải, trả tiền mặt"
    item = bill(co, party, memo, charge, account="153", kind="tools", terms=0, claim=False)
    settle(co, SUPPLIER, CASH_BOX, [item])


def _small_cash_purchases(co: Company) -> Story:
    """Two from one seller on one day, which together stay just under the limit."""
    yield JULY.replace(day=14)
    for _ in range(2):
        _buy_for_cash(co, co.parties.shops[0], Charge(co.millions(2, 2.3), 8))


def _trimmings(co: Company) -> Story:
    """One bill at two rates and one a dong off, paid together: first in part, then in full."""
    party = co.parties.trimmings
    yield JULY.replace(day=2)
    thread, zips = Charge(co.millions(8, 20), 8), Charge(co.millions(4, 9), 10)
    mixed = bill(co, party, "Mua chỉ may và khóa kéo kim loại", thread, zips)
    yield JULY.replace(day=8)
    rounded = bill(co, party, "Mua cúc kim loại", Charge(12_445_455, 10, rounding=-1))
    yield JULY.replace(day=17)
    settle(co, SUPPLIER, MAIN_BANK, [mixed, rounded], share=60)
    yield after(co.today, 19)
    settle(co, SUPPLIER, MAIN_BANK, [mixed, rounded])


def _unusual_bills(co: Company) -> Story:
    parties = co.parties
    yield JULY.replace(day=10)
    club_fee = Charge(co.millions(6, 9), 10)
    items = [
        _service(co, parties.school, "Học phí lớp may", Charge(co.millions(7, 14), None)),
        _service(co, parties.club, "Phí hội viên giải trí", club_fee, kind="non_deductible"),
        bill(co, parties.household, "Mua nhãn thêu", Charge(co.millions(6, 12), 8)),
    ]
    yield JULY.replace(day=24)
    for item in items:
        settle(co, SUPPLIER, SECOND_BANK, [item])


def _overdue(co: Company) -> Story:
    yield JUNE.replace(day=19)
    _fabric(co, terms=20)


def _returns(co: Company) -> Story:
    """One return lowers what is owed; the other comes after payment, and is refunded."""
    yield JULY.replace(day=3)
    unpaid, paid = _fabric(co), _fabric(co)
    yield JULY.replace(day=7)
    settle(co, SUPPLIER, MAIN_BANK, [paid])
    yield JULY.replace(day=13)
    _send_back(co, unpaid)
    note = _send_back(co, paid)
    yield JULY.replace(day=22)
    memo = "Người bán hoàn tiền hàng trả lại"
    refund = co.bank.receive(MAIN_BANK, "refund", memo, "331", note.unpaid, note.party)
    trade.allocate(co, refund, note, note.unpaid)
    settle(co, SUPPLIER, MAIN_BANK, [unpaid])


def _buy(co: Company) -> None:
    party = co.rng.choice(co.parties.suppliers)
    charges = [Charge(co.deal(0.2, 1.6), 8, rounding=co.rng.choice((-1, 1, *[0] * 28)))]
    if co.rng.random() < 0.15:
        charges.append(Charge(co.deal(0.05, 0.3), 10))
    co.open_items[party].append(bill(co, party, "Mua vải và phụ liệu", *charges))


def _pay(co: Company) -> None:
    rail = co.rng.choice((MAIN_BANK, MAIN_BANK, SECOND_BANK))
    party = co.rng.choice(co.parties.suppliers)
    trade.settle_oldest(co, SUPPLIER, rail, party, limit=co.bank.spare(rail))


def _shop(co: Company) -> None:
    shop, charge = co.rng.choice(co.parties.shops), Charge(co.millions(0.1, 1.8), 8)
    total = charge.net + charge.vat
    if total <= co.bank.spare(CASH_BOX) and co.cash_spent[shop, co.today] + total < CASH_LIMIT:
        _buy_for_cash(co, shop, charge)


def _return(co: Company) -> None:
    if item := trade.newest_untouched(co, co.rng.choice(co.parties.suppliers)):
        _send_back(co, item)


ROUTINE: tuple[Routine, ...] = ((_buy, 25), (_pay, 22), (_shop, 3), (_return, 1))

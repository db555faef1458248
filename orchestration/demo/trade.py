"""What buying and selling have in common: tax invoices, credit notes and settlement."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from orchestration.demo.bank import IN, OUT, Movement
from orchestration.demo.chart import Rail
from orchestration.demo.company import Company, Item
from orchestration.demo.money import foreign_columns, in_dong, percent, shown, usd_rate
from orchestration.demo.recorder import Line
from orchestration.demo.timeline import START


@dataclass(frozen=True)
class Side:
    name: str
    direction: int  # of the money that settles it; also the sign of a debt on `control`
    control: str
    vat: str
    returns: str
    vouchers: str
    notes: str
    settlement_memo: str
    note_memo: str


SUPPLIER = Side(
    name="supplier",
    direction=OUT,
    control="331",
    vat="1331",
    returns="152",
    vouchers="MH",
    notes="DCM",
    settlement_memo="Trả tiền người bán",
    note_memo="Trả lại hàng mua",
)
CUSTOMER = Side(
    name="customer",
    direction=IN,
    control="131",
    vat="33311",
    returns="521",
    vouchers="BH",
    notes="DCB",
    settlement_memo="Thu tiền khách hàng",
    note_memo="Hàng bán bị trả lại",
)


class Charge(NamedTuple):
    """What an invoice charges at one VAT rate."""

    net: int
    vat_rate: int | None  # None if not subject
    rounding: int = 0  # the issuer's software does not always round half up

    @property
    def vat(self) -> int:
        return percent(self.net, self.vat_rate or 0) + self.rounding

    def columns(self, rate: int | None = None) -> dict[str, object]:
        foreign = rate is not None
        return {
            "net": shown(self.net, foreign),
            "vat_rate": "KCT" if self.vat_rate is None and not foreign else self.vat_rate,
            "vat": shown(self.vat, foreign),
            "total": shown(self.net + self.vat, foreign),
            **foreign_columns(rate),
        }


def enter(
    co: Company,
    side: Side,
    document: str,
    party: str,
    memo: str,
    charges: Sequence[Charge],
    *,
    account: str,
    vat: int,
    rate: int | None,
) -> Item:
    """Put a bill or invoice on the party's account: `vat` to the tax, the rest to `account`."""
    total = sum(charge.net + charge.vat for charge in charges)
    value, sign = in_dong(total, rate), side.direction
    lines = [
        Line(account, -sign * (value - vat)),
        Line(side.vat, -sign * vat),
        Line(side.control, sign * value, party, total if rate else None),
    ]
    if co.today < START:
        co.brought_forward[side.control, party] += sign * value
    else:
        co.recorder.post(side.vouchers, memo, lines, document)
    first = charges[0]
    return Item(document, party, co.today, total, total, rate, first.net, first.vat_rate, lines)


def credit_note(co: Company, side: Side, original: Item, serial: str, number: str) -> Item:
    """Credit a little of a bill or invoice in dong. What was paid already is left to refund."""
    charge = Charge(percent(original.net, co.rng.randint(3, 12)), original.vat_rate)
    document, party = co.recorder.number(side.notes), original.party
    total, sign = charge.net + charge.vat, side.direction
    co.book.add(
        "notes",
        document=document,
        side=side.name,
        kind="credit",
        original=original.document,
        party=party,
        date=co.today,
        serial=serial,
        number=number,
        **charge.columns(),
    )
    lines = [
        Line(side.returns, sign * charge.net),
        Line(side.vat, sign * charge.vat),
        Line(side.control, -sign * total, party),
    ]
    co.recorder.post(side.vouchers, f"{side.note_memo} theo {original.document}", lines, document)
    applied = min(total, original.unpaid)
    original.unpaid -= applied
    return Item(
        document, party, co.today, total, total - applied, None, charge.net, charge.vat_rate, lines
    )


def allocate(co: Company, settlement: str, item: Item, amount: int) -> None:
    item.unpaid -= amount
    co.book.add(
        "allocations",
        settlement=settlement,
        document=item.document,
        amount=shown(amount, item.rate is not None),
    )


def settle(
    co: Company,
    side: Side,
    rail: Rail,
    items: Sequence[Item],
    *,
    share: int = 100,
    lag: int | None = None,
) -> None:
    """Settle `share` percent of what is unpaid on one party's items, in the rail's currency."""
    party, sign = items[0].party, side.direction
    parts = [(item, percent(item.unpaid, share)) for item in items]
    amount = sum(part for _, part in parts)
    # A debt leaves the books at the rate at which it came in.
    carried = sum(in_dong(part, item.rate) for item, part in parts)
    foreign = rail.currency == "USD"
    against = [Line(side.control, -sign * carried, party, amount if foreign else None)]
    if foreign:
        gain = sign * (in_dong(amount, usd_rate(co.today)) - carried)
        against.append(Line("5152" if gain > 0 else "6352", -gain))
    movement = Movement("trade", amount, against, party)
    [document] = co.bank.move(rail, sign, f"{side.settlement_memo} {party}", [movement], lag=lag)
    for item, part in parts:
        allocate(co, document, item, part)


def settle_oldest(
    co: Company, side: Side, rail: Rail, party: str, limit: int | None = None
) -> None:
    """Settle a few of a party's older items, or part of one, unless that takes over `limit`."""
    queue = co.open_items[party]
    oldest = islice(queue, co.rng.choice((1, 1, 1, 2, 3, 5)))
    items = [item for item in oldest if (co.today - item.date).days >= 7]
    if not items or (limit is not None and sum(item.unpaid for item in items) > limit):
        return
    untouched = len(items) == 1 and items[0].unpaid == items[0].total
    in_part = untouched and rail.currency == "VND" and co.rng.random() < 0.2
    settle(co, side, rail, items, share=co.rng.choice((30, 50, 70)) if in_part else 100)
    while queue and not queue[0].unpaid:
        queue.popleft()


def newest_untouched(co: Company, party: str) -> Item | None:
    queue = co.open_items[party]
    return queue[-1] if queue and queue[-1].unpaid == queue[-1].total else None

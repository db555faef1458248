"""What every business area shares while the simulation runs."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from orchestration.demo.bank import Bank
from orchestration.demo.chart import Parties, new_book
from orchestration.demo.money import MILLION
from orchestration.demo.recorder import Line, Recorder


@dataclass
class Item:
    """A bill, invoice or note, for as long as there is something to do with it."""

    document: str
    party: str
    date: date
    total: int  # in its own currency
    unpaid: int
    rate: int | None  # dong per dollar, if it is in dollars
    net: int  # of its first row, which is the one that a note adjusts
    vat_rate: int | None
    lines: list[Line]


class Company:
    def __init__(self, seed: int, routine: int) -> None:
        """`routine` is how many vouchers there will be beside the scripted ones."""
        # Seeded by text, because an integer seed loses its sign.
        self.rng = Random(f"company {seed}")
        self.book = new_book(seed)
        self.recorder = Recorder(self.book)
        self.bank = Bank(self.recorder, self.rng)
        self.parties = Parties(self.book, regulars=min(max(routine // 60, 6), 400))
        # A busier book has smaller deals, so that the company stays a believable size.
        self.typical_deal = min(max(30_000 * MILLION // max(routine, 1), MILLION), 30 * MILLION)
        self.volume = routine * self.typical_deal
        # Per party, oldest first. Stories keep their own items out, so routine leaves them alone.
        self.open_items: defaultdict[str, deque[Item]] = defaultdict(deque)
        self.cash_spent: Counter[tuple[str, date]] = Counter()
        # Balances by account and party that arise before the book starts, debit positive.
        self.brought_forward: Counter[tuple[str, str]] = Counter()
        self.month_openings: Counter[str] = Counter()

    @property
    def today(self) -> date:
        return self.recorder.today

    def millions(self, low: float, high: float) -> int:
        """An amount in whole thousands of dong."""
        return self.rng.randint(round(low * 1000), round(high * 1000)) * 1000

    def dollars(self, low: int, high: int) -> int:
        """An amount in cents."""
        return self.rng.randint(low * 100, high * 100)

    def deal(self, low: float, high: float) -> int:
        """An amount between two multiples of the typical deal."""
        typical = self.typical_deal / MILLION
        return self.millions(low * typical, high * typical)


# A piece of everyday work and how often it comes up. It may find nothing to do.
Routine = tuple[Callable[[Company], None], int]

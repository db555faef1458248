"""What a ledger prints of one account, and whether its balances follow from its lines."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from agents.intake.columns.grid import Grid
from agents.intake.formats.numbers import ZERO
from agents.intake.source import Place, Voucher
from agents.text.messages import msg

Sums = tuple[Decimal, Decimal]  # debits and credits
_CREDIT_BALANCES = ("214", "229", "3", "4", "5", "7")


@dataclass(frozen=True, slots=True)
class Balance:
    """`moved` is the net of the account's lines up to the row that prints it."""

    amount: Decimal
    has_side: bool
    moved: Decimal
    grid: Grid
    row: int

    def follows_from(self, opening: Decimal) -> bool:
        reached = opening + self.moved
        return reached == self.amount or (not self.has_side and reached == -self.amount)


@dataclass(eq=False)
class Block:
    """Each of `rows` is a voucher of one line, as yet."""

    account: str
    place: Place
    rows: list[Voucher] = field(default_factory=list)
    balances: list[Balance] = field(default_factory=list)
    sums: Sums = (ZERO, ZERO)
    subtotalled: Sums = (ZERO, ZERO)  # the sums at its last total
    is_closed: bool = False
    opening: Decimal = ZERO

    @property
    def moved(self) -> Decimal:
        return self.sums[0] - self.sums[1]

    def is_above(self, other: "Block") -> bool:
        return other.account != self.account and other.account.startswith(self.account)

    def settle_opening(self) -> None:
        """From its first balance. One with no side is on the account's usual side, if it can be."""
        if not self.balances:
            return
        first = self.balances[0]
        usual = -1 if self.account.startswith(_CREDIT_BALANCES) and first.amount > 0 else 1
        signs = (1,) if first.has_side else (usual, -usual)
        openings = [sign * first.amount - first.moved for sign in signs]
        self.opening = max(
            openings, key=lambda one: sum(b.follows_from(one) for b in self.balances)
        )

    def check_balances(self) -> None:
        """Names only the first that is wrong, since the rest would repeat it."""
        if wrong := next((b for b in self.balances if not b.follows_from(self.opening)), None):
            cause = msg(
                "the file gives account {account} a balance of {stated:,f}, but its opening and "
                "its rows make {read:,f}",
                account=self.account,
                stated=wrong.amount,
                read=self.opening + wrong.moved,
            )
            wrong.grid.refuse(cause, wrong.row)


def added(sums: Iterable[Sums]) -> Sums:
    pairs = list(sums)
    return sum((pair[0] for pair in pairs), ZERO), sum((pair[1] for pair in pairs), ZERO)


def sums_of(rows: Iterable[Voucher]) -> Sums:
    return added((line.debit, line.credit) for row in rows for line in row.lines)

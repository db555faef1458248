"""Two files of one import may overlap, as a quarter's journal does a month's."""

from collections.abc import Hashable
from decimal import Decimal

from agents.intake.journal.series import agree
from agents.intake.journal.vouchers import amounts_of
from agents.intake.source import Voucher
from agents.text.messages import msg
from orchestration.base.errors import RefusedError


def once_each(vouchers: list[Voucher]) -> list[Voucher]:
    numbered: dict[Hashable, tuple[Voucher, ...]] = {}
    kept = []
    for voucher in vouchers:
        twins = numbered.get(key := (voucher.journal, voucher.number, voucher.date), ())
        others = twins and [one for one in twins if _may_repeat(one, voucher)]
        if not others:
            numbered[key] = (*twins, voucher)
            kept.append(voucher)
        elif _amounts(voucher) not in map(_amounts, others):
            first = others[0]
            raise RefusedError(
                msg(
                    "{name}, row {row}: voucher {number} of {date} is also in {name2}, row "
                    "{row2}, with other lines. Import only the newer file, or tell two journals "
                    "apart by a journal column.",
                    name=voucher.place.name,
                    row=voucher.place.row,
                    number=voucher.number,
                    date=voucher.date,
                    name2=first.place.name,
                    row2=first.place.row,
                )
            )
    return kept


def _may_repeat(first: Voucher, later: Voucher) -> bool:
    if (first.place.file, first.place.sheet) == (later.place.file, later.place.sheet):
        return False
    # Two reports may word one type differently.
    same_branch = agree((None, first.series[1]), later.series)
    return agree(first.series, later.series) or (same_branch and _amounts(first) == _amounts(later))


def _amounts(voucher: Voucher) -> list[tuple[str, Decimal, Decimal]]:
    return sorted(amounts_of(voucher))

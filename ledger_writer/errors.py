"""What the writer raises. Invariant 18: every refusal is one of these, and writes nothing."""


class LedgerError(Exception):
    """A refused write. `invariant` is the number of the rule, where one of the 18 applies."""

    invariant: int | None = None


class TooFewLinesError(LedgerError):
    invariant = 1


class LineSidesError(LedgerError):
    invariant = 2


class InvalidAmountError(LedgerError):
    invariant = 3


class UnbalancedEntryError(LedgerError):
    invariant = 4


class AccountError(LedgerError):
    invariant = 5


class CurrencyError(LedgerError):
    invariant = 6


class BaseAmountError(LedgerError):
    invariant = 7


class MissingDimensionError(LedgerError):
    invariant = 8


class PeriodClosedError(LedgerError):
    invariant = 9


class ReplayConflictError(LedgerError):
    invariant = 10


class EntryNumberError(LedgerError):
    invariant = 11


class ChecksumError(LedgerError):
    invariant = 12


class IncompleteEntryError(LedgerError):
    invariant = 13


class EventChainError(LedgerError):
    invariant = 14


class ImmutableError(LedgerError):
    invariant = 15


class ChainLockError(LedgerError):
    invariant = 16


class TransactionError(LedgerError):
    invariant = 17


class InvalidRequestError(LedgerError):
    """A request that is malformed in a way that no narrower error names."""

    invariant = 18


class CompanyError(LedgerError):
    """The company is unknown, or exists with other facts."""


class BookKindError(LedgerError):
    """A native posting into a mirror book, or an imported one into a native book."""


class ReversalError(LedgerError):
    """The entry to reverse is missing, later than the reversal, or reversed already."""


class PeriodError(LedgerError):
    """A lock or a reopening that cannot be made."""


class RecordError(LedgerError):
    """A row that does not fit its table's declaration."""


def for_sqlstate(sqlstate: str | None) -> type[LedgerError]:
    """The database's guards raise `TL` and the invariant's number, such as TL004."""
    by_state = {f"TL{e.invariant:03}": e for e in LedgerError.__subclasses__() if e.invariant}
    return by_state.get(sqlstate or "", InvalidRequestError)

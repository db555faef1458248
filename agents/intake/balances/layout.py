"""The columns of a trial balance, and the words by which its titles of amounts are sorted."""

from agents.intake.columns.titles import Titles, pattern

# QuickBooks repeats Debit and Credit under each month. Naming one pair keeps the header whole.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
TITLES = Titles(
    __file__, month=";".join(f"{month} {year}" for year in range(2010, 2050) for month in _MONTHS)
)

STAGES = TITLES.patterns("stages")
DEBIT, CREDIT, FOREIGN, FILLERS = (
    pattern(TITLES.data[key]) for key in ("debit", "credit", "foreign", "fillers")
)

# For --map. Each stands for the title that its words make.
_PAIRS = tuple((f"{one}_debit", f"{one}_credit") for one in ("opening", "movement", "closing"))
_SIGNED = ("opening_balance", "closing_balance")
AMOUNTS = (*(name for pair in _PAIRS for name in pair), *_SIGNED)
ANY_PAIR = (("any_debit", "any_credit"), *_PAIRS)

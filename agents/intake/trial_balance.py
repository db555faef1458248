from agents.intake.source import ReadOptions, SourceBook
from agents.intake.values import Values


def read_trial_balance(values: Values, book: SourceBook, options: ReadOptions) -> None:
    raise NotImplementedError

from agents.intake.source import ReadOptions, SourceBook
from agents.intake.values import Values


def read_statement_sheet(values: Values, book: SourceBook, options: ReadOptions) -> None:
    raise NotImplementedError

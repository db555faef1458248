from agents.intake.source import ReadOptions, SourceBook
from agents.intake.values import Values


def read_portal_list(values: Values, book: SourceBook, options: ReadOptions) -> None:
    raise NotImplementedError

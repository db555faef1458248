from agents.intake.source import ReadOptions, SourceBook
from agents.intake.values import Values


def read_chart(values: Values, book: SourceBook, options: ReadOptions) -> None:
    raise NotImplementedError

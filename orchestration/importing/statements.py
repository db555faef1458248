from agents.intake.source import ReadOptions, SourceBook
from orchestration.importing.target import Target


def place_statements(target: Target, book: SourceBook, options: ReadOptions) -> None:
    """Turns `book.statements` into rows of `book.tables`, on the rail of each."""

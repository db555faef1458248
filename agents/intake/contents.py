from agents.documents import Content
from agents.intake.source import SourceFile


def read_content(file: SourceFile) -> Content:
    """The text of a text file, PDF or scan. Raises UnreadableError with the cause."""
    raise NotImplementedError

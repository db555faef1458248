from agents.documents import Flag, Reading
from agents.registry import DocumentType


def verify(reading: Reading, doc_type: DocumentType) -> list[Flag]:
    return []

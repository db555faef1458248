from agents.backends.boundary import Extraction
from agents.documents import Content
from agents.registry import DocumentType


def extract(content: Content, doc_type: DocumentType) -> Extraction:
    raise NotImplementedError

from agents.backends.boundary import Classification
from agents.documents import Content
from agents.registry import Registry


def classify(content: Content, registry: Registry, hint: str) -> Classification:
    raise NotImplementedError

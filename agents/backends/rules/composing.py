from agents.backends.boundary import Draft
from agents.registry import Registry


def compose(request: str, registry: Registry) -> list[Draft]:
    raise NotImplementedError

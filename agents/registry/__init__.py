"""The types of document that the agents know, as data."""

from agents.registry.loading import Registry, RegistryError, load_registry
from agents.registry.schema import NOT_POSTED, DocumentType, FieldSpec

__all__ = ["NOT_POSTED", "DocumentType", "FieldSpec", "Registry", "RegistryError", "load_registry"]

from typing import Any

from psycopg import Connection

from agents.bookkeeper.proposal import Proposal
from agents.intake.staging import Staged
from agents.registry import Registry


def propose(db: Connection[Any], org: str, document: Staged, registry: Registry) -> Proposal:
    """Only reads. The same book and document always give the same proposal."""
    raise NotImplementedError

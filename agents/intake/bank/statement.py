"""A statement as its file gives it, before it is matched to an account of the book."""

from dataclasses import dataclass


@dataclass
class Statement:
    account: str | None

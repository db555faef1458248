"""The demo company: a seeded simulation of a fictional garment maker, May to July 2026.

It works out its own figures and shares no logic with the checks, so a clean close of its book
is evidence about both. Each business area has `stories`, the scripted events that every book
holds. Batches of garments are the everyday work, and fill the book to the size asked for.
"""

from orchestration.demo.core.book import Book
from orchestration.demo.core.timeline import PERIOD
from orchestration.demo.errors import Planted, plant_errors
from orchestration.demo.simulation import simulate

__all__ = ["PERIOD", "Book", "Planted", "plant_errors", "simulate"]

"""The word lists of this back end, which are YAML files in its folder."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def data(name: str) -> dict[str, Any]:
    text = (Path(__file__).parent / name).read_bytes()
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def listed(*meanings: str) -> list[tuple[str, str]]:
    """The words that labels.yml gives for each of these, with their meaning."""
    return [(word, one) for one in meanings for word in data("labels.yml")[one].split(", ")]


UNITS = "|".join(unit for unit, _ in listed("units"))

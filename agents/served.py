"""The graphs that are served, which graphs.json lists."""

import json
import pkgutil
from collections.abc import Callable
from pathlib import Path
from typing import Any


def manifest() -> dict[str, str]:
    graphs: dict[str, str] = json.loads(Path(__file__).with_name("graphs.json").read_bytes())[
        "graphs"
    ]
    return graphs


def builder(name: str) -> Callable[..., Any]:
    build: Callable[..., Any] = pkgutil.resolve_name(manifest()[name])
    return build

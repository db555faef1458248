"""Where Tieout keeps its data, and the switches that keep its libraries from phoning home."""

import os
from pathlib import Path

from platformdirs import user_data_path

from orchestration.errors import RefusedError

NO_TELEMETRY = {
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "DO_NOT_TRACK": "1",
    "DAGSTER_DISABLE_TELEMETRY": "1",
    **dict.fromkeys(
        ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"),
        "false",
    ),
    "LANGGRAPH_STRICT_MSGPACK": "true",
}


def home(*parts: str) -> Path:
    """A folder under TIEOUT_HOME, made if need be. Only its owner can enter a new home."""
    root = Path(os.environ.get("TIEOUT_HOME") or user_data_path("tieout")).expanduser().resolve()
    folder = root.joinpath(*parts)
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RefusedError(
            f"Cannot keep data in {root}: {error.strerror}. Set TIEOUT_HOME to another folder."
        ) from None
    return folder

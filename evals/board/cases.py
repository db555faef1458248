"""The datasets."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

DATASETS = Path(__file__).parents[1] / "datasets"
Observed = dict[str, Any]


class ExpectedFailure(BaseModel):
    """It excuses these scores alone, and only in a run that observed `when`."""

    model_config = ConfigDict(extra="forbid")

    scores: list[str] = Field(min_length=1)
    when: Observed = Field(min_length=1)
    why: str


class Case(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    agent: str
    dimension: str
    inputs: dict[str, Any]
    outputs: dict[str, Any]
    expected_failure: ExpectedFailure | None = None


def load(path: Path) -> list[Case]:
    return TypeAdapter(list[Case]).validate_json(path.read_bytes())


def board() -> list[Case]:
    return [case for path in sorted(DATASETS.glob("*.json")) for case in load(path)]


def beyond() -> dict[str, list[Case]]:
    """The further datasets, by name."""
    return {path.stem: load(path) for path in sorted(DATASETS.glob("beyond/*.json"))}

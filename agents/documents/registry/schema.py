"""What the registry says of a type of document, and values held to it."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from agents.documents import Fields
from agents.text import clean
from agents.text.messages import in_both

NOT_POSTED = "not_posted"
Area = Literal[
    "purchasing", "sales", "warehouse", "production", "import_export", "bank_cash", "payroll",
    "assets", "tax", "loans", "corporate",
]  # fmt: skip
FieldType = Literal[
    "text", "code", "tax_code", "currency", "date", "money", "number", "percent", "flag", "texts",
    "rows",
]  # fmt: skip
NUMERIC = ("money", "number", "percent")

_NUMBER: TypeAdapter[Any] = TypeAdapter(
    Annotated[Decimal, Field(gt=-(10**18), lt=10**18, max_digits=40)]
)
_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    **dict.fromkeys(NUMERIC, _NUMBER),
    "date": TypeAdapter(date),
    "flag": TypeAdapter(bool),
}


class FieldSpec(BaseModel):
    """`labels` are as documents print them, the best Vietnamese one first and then the English."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    type: FieldType
    labels: Annotated[tuple[str, ...], Field(min_length=1)]
    columns: dict[str, "FieldSpec"] = {}
    sign_off: bool = False  # an approval, which no draft may fill in

    def typed(self, value: object) -> Any:
        """The value as this field's type, from JSON or Python. Raises ValueError."""
        if self.type in _ADAPTERS:
            try:
                return _ADAPTERS[self.type].validate_python(value)
            except ValidationError:
                raise ValueError(f"{value!r} is no {self.type}") from None
        if self.type not in ("texts", "rows"):
            if isinstance(value, list | dict):
                raise ValueError(f"{value!r} is no text")
            return clean(str(value))
        items = value if isinstance(value, list | tuple) else [value]
        if self.type == "texts":
            return [clean(str(item)) for item in items]
        if not all(isinstance(item, Mapping) for item in items):
            raise ValueError(f"{value!r} is no list of rows")
        return [
            {n: self.columns[n].typed(v) for n, v in _declared(row, self.columns)} for row in items
        ]


class DocumentType(BaseModel):
    """`titles` are its printed headings, and `cues` are words that tell it from its neighbours."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    area: Area
    name: str
    name_vi: str
    distinction: str
    titles: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    posting: str  # a posting rule's name, or NOT_POSTED
    bill_kind: str | None = None  # for a bill that states no kind of its own
    fields: dict[str, FieldSpec]
    required: tuple[str, ...] = ()
    lines: dict[str, FieldSpec] = {}

    @property
    def title(self) -> str:
        return in_both(self.name, self.name_vi)

    def spec_of(self, name: str) -> FieldSpec | None:
        """Of a field, or of a table's cell such as `lines.0.qty`."""
        table, *cell = name.split(".")
        if not cell:
            return self.fields.get(name)
        columns = self.fields[table].columns if table in self.fields else {}
        return (self.lines if table == "lines" else columns).get(cell[-1])

    def conform(
        self, fields: Mapping[str, object], lines: Sequence[Mapping[str, object]] = ()
    ) -> tuple[Fields, list[Fields], list[str]]:
        """Only what this type declares, typed, and the names of values that are of another type."""
        misfits: list[str] = []

        def typed(row: Mapping[str, object], specs: Mapping[str, FieldSpec], prefix: str) -> Fields:
            kept = {}
            for name, value in _declared(row, specs):
                try:
                    kept[name] = specs[name].typed(value)
                except ValueError:
                    misfits.append(prefix + name)
            return kept

        rows = [typed(row, self.lines, f"lines.{n}.") for n, row in enumerate(lines)]
        return typed(fields, self.fields, ""), [row for row in rows if row], misfits


def _declared(
    row: Mapping[str, object], specs: Mapping[str, FieldSpec]
) -> list[tuple[str, object]]:
    return [(name, row[name]) for name in specs if row.get(name) not in (None, "", [])]

"""The columns of each table that a file can fill, from its declaration."""

from dataclasses import replace

from agents.intake.columns.headers import Header
from agents.intake.columns.layouts import FILE_KINDS, Layout
from agents.intake.columns.titles import Titles, split
from agents.text import fold
from ledger_writer.records import RecordKind, Type
from ledger_writer.records.declaration import optional

TITLES = Titles(__file__)


def _title(name: str) -> str:
    return fold(TITLES.data["when_named"].get(name, name))


class _NamedLayout(Layout):
    def complete(self, header: Header) -> None:
        """Among columns with other titles, an optional one such as "Loại" is the user's own."""
        in_vietnamese = [name for name in header.columns if _title(name) in header.matched]
        if 2 * len(in_vietnamese) <= len(header.columns):
            for name in in_vietnamese:
                is_said = any(one.field == name for one in header.mapped)
                if not (
                    is_said or name in self.needed or _title(name) in _USUAL[self.name].names[name]
                ):
                    del header.columns[name]


def _layout(kind: RecordKind) -> Layout:
    more = TITLES.data["stand_ins_by_table"].get(kind.name, {})
    extra = tuple(optional(name, Type(type_), "") for name, type_ in more.get("types", {}).items())
    stand_ins = {name: (split(others),) for name, others in more.get("for", {}).items()}
    return replace(TITLES.layout(Layout, kind.name, kind.fields + extra), stand_ins=stand_ins)


def _when_named(layout: Layout) -> Layout:
    names = {name: (*own, _title(name)) for name, own in layout.names.items()}
    return _NamedLayout(**vars(layout) | {"names": names})


_USUAL = {name: _layout(kind) for name, kind in FILE_KINDS.items()}
TABLES = tuple(_USUAL.values())
NAMED_TABLES = tuple(map(_when_named, TABLES))

"""Tables of what a lock stores: the carried models' locked days, and what is settled.

They lie in a schema of their own, which a backup leaves out.
"""

import hashlib
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from psycopg import Connection, sql

from orchestration.database.dumps import LOCKED_ROWS
from orchestration.dbt import catalog
from orchestration.sweep.snapshot import Snapshot

# PostgreSQL marks each row with the transaction that wrote it, so no statement can change a table
# and leave this as it was.
_STAMP = """
    select concat_ws(
        ' ', {name}::regclass::oid, (select relnatts from pg_class where oid = {name}::regclass),
        count(*), count(*) filter (where xmin = {written_by}::xid)
    )
    from {table}
"""
_FIRST_OPEN = """
    select coalesce(min(entry_no), %s), pg_current_xact_id()::xid::text
    from ledger.journal_entries where org = %s and entry_date >= %s
"""


@dataclass(frozen=True)
class LockedRows:
    org: str
    first_open_day: str
    first_open_entry: int  # no voucher of an open day has a lower number
    written_by: str
    stamp: str = ""

    @property
    def schema(self) -> str:
        return LOCKED_ROWS + hashlib.sha256(self.org.encode()).hexdigest()[:24]

    @property
    def open_days(self) -> dict[str, str]:
        """What `is_open` and `may_be_open` read, while a carried model is being worked out."""
        day, entry = self.first_open_day, str(self.first_open_entry)
        return {"tieout.first_open_day": day, "tieout.first_open_entry": entry}

    def table(self, model: str) -> sql.Identifier:
        return sql.Identifier(self.schema, model)

    def view_beside(self, model: str, open_rows: sql.Identifier) -> sql.Composed:
        """The bound holds for every row. It has the planner use the index for a first day."""
        view = "create temporary view {} as select * from {} where date < {} union all table {}"
        name = sql.Identifier(f"{model}__rows")
        return sql.SQL(view).format(name, self.table(model), self.first_open_day, open_rows)

    def view_of(self, model: str) -> sql.Composed:
        name = sql.Identifier(f"{model}__rows")
        return sql.SQL("create temporary view {} as table {}").format(name, self.table(model))

    @property
    def tables(self) -> list[sql.Identifier]:
        return [self.table(model) for model in (*catalog.carried(), *catalog.stored())]

    def stamp_now(self, db: Connection[Any]) -> str:
        """No table can then be replaced until `db`'s transaction ends."""
        stamps = (
            sql.SQL(_STAMP).format(name=one.as_string(db), written_by=self.written_by, table=one)
            for one in self.tables
        )
        found = sorted(db.execute(sql.SQL(" union all ").join(stamps)).fetchall())
        return hashlib.sha256(repr(found).encode()).hexdigest()


def store_locked_rows(db: Connection[Any], snapshot: Snapshot) -> LockedRows:
    """Of the days up to the period's end, in place of those that an earlier lock stored."""
    org, day = snapshot.scope.company.org, snapshot.scope.last_day + timedelta(days=1)
    [found] = db.execute(_FIRST_OPEN, [snapshot.head.entry_no + 1, org, day])
    rows = LockedRows(org, day.isoformat(), *found)
    anew = sql.SQL("drop schema if exists {0} cascade; create schema {0}")
    db.execute(anew.format(sql.Identifier(rows.schema)))
    for model, keys in catalog.carried().items():
        locked = sql.SQL("{} where date < {}").format(snapshot.view(model), day)
        _store(db, locked, rows.table(model), [*keys, "date"])
    for model, (source, keys) in catalog.stored().items():
        _store(db, snapshot.view(source), rows.table(model), keys)
    rows = replace(rows, stamp=rows.stamp_now(db))
    db.commit()
    db.autocommit = True
    db.execute(sql.SQL("vacuum analyze {}").format(sql.SQL(", ").join(rows.tables)))
    return rows


def _store(
    db: Connection[Any], source: sql.Composable, table: sql.Identifier, keys: list[str]
) -> None:
    order = sql.SQL(", ").join(map(sql.Identifier, (keys[0], keys[-1])))
    create = sql.SQL("create table {} as select * from {} order by {}")
    db.execute(create.format(table, source, order))
    for column in keys:
        db.execute(sql.SQL("create index on {} ({})").format(table, sql.Identifier(column)))

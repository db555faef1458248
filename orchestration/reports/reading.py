"""Reads the rows of a report's dbt model."""

from typing import Any

from psycopg import sql
from psycopg.rows import dict_row

from orchestration.sweep import Snapshot


def read(snapshot: Snapshot, view: str, rest: str = "", *values: object) -> list[dict[str, Any]]:
    query = sql.SQL("select * from {} {}").format(snapshot.view(view), sql.SQL(rest))
    with snapshot.connect() as db:
        return db.cursor(row_factory=dict_row).execute(query, values).fetchall()

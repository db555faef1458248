"""Dagster opens and syncs its files anew for each event, and a close has two thousand."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dagster import EventLogEntry
from dagster._core.storage.event_log import SqliteEventLogStorage
from dagster._core.storage.sqlite import SQLITE_BUSY_TIMEOUT_SECONDS
from sqlalchemy import Connection, Engine, StaticPool, create_engine

_MOST_OPEN = 8


class OpenEventLog(SqliteEventLogStorage):
    """The same files as Dagster's own, of which it keeps those last used open."""

    def __init__(self, base_dir: str, inst_data: Any = None) -> None:
        self._engines: dict[str, Engine] = {}
        self._tables: set[str] = set()
        super().__init__(base_dir, inst_data)

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "OpenEventLog":
        """`base_dir` is Dagster's home, which the settings name by its variable, so it can move."""
        return cls(str(Path(config_value["base_dir"], "history", "runs")), inst_data)

    def store_event(self, event: EventLogEntry) -> None:
        super().store_event(event)
        # A run's page watches this file, which SQLite leaves alone while it is open.
        os.utime(self.path_for_shard(event.run_id))

    def has_table(self, table_name: str) -> bool:
        """Dagster asks for each asset, and a table never goes."""
        if table_name not in self._tables and super().has_table(table_name):
            self._tables.add(table_name)
        return table_name in self._tables

    def dispose(self) -> None:
        super().dispose()
        with self._db_lock:
            while self._engines:
                self._engines.popitem()[1].dispose()

    @contextmanager
    def _connect(self, shard: str) -> Iterator[Connection]:
        with self._db_lock:
            self._engines[shard] = engine = self._engines.pop(shard, None) or self._open(shard)
            if len(self._engines) > _MOST_OPEN:
                self._engines.pop(next(iter(self._engines))).dispose()
            with engine.begin() as connection:
                yield connection

    def _open(self, shard: str) -> Engine:
        options = {"timeout": SQLITE_BUSY_TIMEOUT_SECONDS, "check_same_thread": False}
        address = self.conn_string_for_shard(shard)
        engine = create_engine(address, poolclass=StaticPool, connect_args=options)
        if shard not in self._initialized_dbs:
            self._initdb(engine)
            self._initialized_dbs.add(shard)
        with engine.connect() as connection:
            # A power cut can then lose the last events, but cannot damage the file.
            connection.exec_driver_sql("pragma synchronous = normal")
        return engine

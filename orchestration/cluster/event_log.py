"""Dagster connects anew for each event, and a sweep has hundreds. This keeps one connection."""

from typing import Any

from dagster_postgres import PostgresEventLogStorage


class PooledEventLog(PostgresEventLogStorage):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.optimize_for_webserver(statement_timeout=120_000, pool_recycle=60, max_overflow=20)

    @classmethod
    def from_config_value(cls, inst_data: Any, config_value: Any) -> "PooledEventLog":
        return cls(config_value["postgres_url"], inst_data=inst_data)

    def dispose(self) -> None:
        super().dispose()
        self._engine.dispose()

"""Runs checks on one connection, and works out once the models that they share."""

from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any

import psycopg
from psycopg import sql

from agents.text.messages import msg
from orchestration.base.errors import DatabaseUnavailableError
from orchestration.dbt import catalog
from orchestration.dbt.catalog import Definition
from orchestration.language import gettext as _
from orchestration.sweep.results import CheckResult, Status
from orchestration.sweep.rows import parts_that_run, read_results
from orchestration.sweep.snapshot import Snapshot


class Worker:
    def __init__(self, db: psycopg.Connection[Any], snapshot: Snapshot) -> None:
        self._db, self._snapshot = db, snapshot
        self.prepared: set[str] = set()

    def run(self, definition: Definition) -> list[CheckResult]:
        """A check that errors is inconclusive. Its savepoint lets the others go on."""
        self._prepare_all(catalog.shared_by(catalog.INPUTS))
        inputs = self._snapshot.inputs
        if definition.accounts and any(inputs.isdisjoint(n.split("|")) for n in definition.needs):
            self._prepare_all(catalog.shared_by(catalog.UNUSED))
        try:
            with self._db.transaction():
                parts = parts_that_run(self._db, self._snapshot, definition)
            self._prepare_all(model for one in parts.values() for model in one.shared)
            with self._db.transaction():
                return [
                    result
                    for part, one in (parts or {"idle": definition}).items()
                    for result in read_results(self._db, self._snapshot, one, part)
                ]
        except psycopg.Error as error:
            cause = error.diag.message_primary or str(error).partition("\n")[0]
            steps = [_("The check could not run: {cause}.", cause=cause)]
            return [CheckResult(definition, None, Status.INCONCLUSIVE, steps=steps)]

    def money(self) -> dict[str, dict[str, Decimal]]:
        """What each use's accounts hold. It only ranks requests, so an error costs no verdict."""
        self._prepare_all(catalog.shared_by(catalog.MONEY))
        found: dict[str, dict[str, Decimal]] = {}
        view = self._snapshot.view(catalog.MONEY)
        query = sql.SQL("select use, account, amount from {}").format(view)
        with suppress(psycopg.Error), self._db.transaction():
            for use, account, amount in self._db.execute(query):
                found.setdefault(use, {})[account] = amount
        return found

    def _prepare_all(self, models: Iterable[str]) -> None:
        for model in models:
            self.prepare(model)

    def cancel(self) -> None:
        with suppress(psycopg.Error):
            self._db.cancel_safe()

    def prepare(self, model: str) -> None:
        """If its query fails, checks read the view, and report the same error."""
        if model in self.prepared:
            return
        self.prepared.add(model)
        try:
            with self._db.transaction():
                self._snapshot.work_out(self._db, model)
        except psycopg.errors.InsufficientPrivilege as error:
            # Every check would work out every shared model again, which takes hours.
            raise DatabaseUnavailableError(
                msg(
                    "The checks cannot run: {message_primary}. The reader role needs the "
                    "TEMPORARY privilege on the database.",
                    message_primary=error.diag.message_primary,
                )
            ) from None
        except psycopg.Error:
            return

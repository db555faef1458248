"""Files that are dropped on the desk: documents for the Clerk, and exports of the books."""

import shutil
import time
import uuid
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response, UploadFile

from agents.intake.journal.layout import JOURNAL
from agents.intake.reports.reader import ReportsReader
from agents.intake.source import ReadOptions
from agents.intake.source.errors import UnreadableError
from agents.intake.source.files import find_files, is_hidden
from agents.text import clean
from ledger_writer.periods import check_period
from orchestration.agent_host import documents
from orchestration.agent_host.stores import company_folder
from orchestration.base.errors import RefusedError
from orchestration.desk.closing import last_month, to_the_board
from orchestration.desk.once import OnceRoute
from orchestration.desk.visit import Clerk, Visit
from orchestration.importing import ImportRequest, import_files
from orchestration.importing.outcome import AmendmentNeededError
from orchestration.language import gettext as _

router = APIRouter(route_class=OnceRoute)

_KEPT_SECONDS = 24 * 3600
_FIELDS = dict.fromkeys(
    name for layout in (JOURNAL, *ReportsReader.layouts) for name in layout.fields
)
Text = Annotated[str, Form()]


@router.get("/drop")
def drop_page(visit: Clerk) -> Response:
    return visit.page("drop", period=last_month(visit))


@router.post("/drop/documents")
def drop_documents(visit: Clerk, files: list[UploadFile], tax_code: Text = "") -> Response:
    if tax_code:
        documents.check_tax_code(tax_code)
    folder = _keep(visit, files)
    documents.open_native_book(visit.database, visit.org, visit.person.name)
    if tax_code:
        documents.state_tax_code(visit.database, visit.org, tax_code, visit.person.name)
    staged = [
        one
        for file in find_files(sorted(folder.glob("*/*")))
        for one in documents.upload(visit.database, visit.org, file, visit.person.name)
    ]
    shutil.rmtree(folder)
    return (
        visit.go("/document", id=staged[0].intake_id)
        if len(staged) == 1
        else visit.go("/documents")
    )


@router.post("/drop/exports")
def drop_exports(visit: Clerk, files: list[UploadFile], period: Text) -> Response:
    check_period(period)
    return _import(visit, _keep(visit, files), ReadOptions(period=period), amend=False)


@router.post("/drop/confirm")
def confirm(
    visit: Clerk,
    drop: Annotated[uuid.UUID, Form()],
    period: Text,
    title: Annotated[list[str], Form(default_factory=list)],
    field: Annotated[list[str], Form(default_factory=list)],
    statement: Annotated[list[str], Form(default_factory=list)],
    account: Annotated[list[str], Form(default_factory=list)],
    currency: Text = "",
    date_order: Annotated[Literal["dmy", "mdy"] | None, Form()] = None,
    decimal_mark: Annotated[Literal[".", ","] | None, Form()] = None,
    amend: Annotated[bool, Form()] = False,
) -> Response:
    folder = company_folder("drops", visit.org) / drop.hex
    if not folder.is_dir():
        raise RefusedError(_("Those files are no longer here. Drop them again."))
    check_period(period)
    options = ReadOptions(currency or None, date_order, decimal_mark, period=period)
    options = replace(
        options, columns=_pairs(title, field), statement_accounts=_pairs(statement, account)
    )
    return _import(visit, folder, options, amend=amend)


def _pairs(left: list[str], right: list[str]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (a.strip(), b.strip()) for a, b in zip(left, right, strict=False) if a.strip() and b.strip()
    )


def _import(visit: Visit, folder: Path, options: ReadOptions, *, amend: bool) -> Response:
    paths = sorted(folder.glob("*/*"))
    options = replace(options, skips_strays=len(paths) > 1)
    request = ImportRequest(paths, visit.org, options, amend, visit.person.name)
    asked = {"drop": folder.name, "options": options, "fields": _FIELDS}
    try:
        outcome = import_files(visit.database, request)
    except AmendmentNeededError as error:
        return visit.page("confirm", 409, changes=error.changes, **asked)
    except (UnreadableError, RefusedError) as error:
        listed = getattr(error, "files", ())
        return visit.page("confirm", 400, message=str(error), files=listed, **asked)
    shutil.rmtree(folder)
    assert options.period
    return to_the_board(visit, options.period, outcome)


def _keep(visit: Visit, files: list[UploadFile]) -> Path:
    """Each in a folder of its own, since two may have one name."""
    drops = company_folder("drops", visit.org)
    for old in drops.iterdir():
        if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(old, ignore_errors=True)
    names = {file: clean(PureWindowsPath(file.filename or "").name) for file in files}
    given = [file for file in files if file.filename and not is_hidden(names[file])]
    if not given:
        raise RefusedError(_("Choose at least one file."))
    folder = drops / uuid.uuid4().hex
    for number, file in enumerate(given):
        path = folder / f"{number:04}" / (names[file][-80:] or "file")
        path.parent.mkdir(parents=True)
        with path.open("wb") as kept:
            shutil.copyfileobj(file.file, kept)
    return folder

"""Closes a month and writes its pack, all from one snapshot."""

import json
import logging
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from agents.text.messages import msg
from orchestration.base.json_values import plain
from orchestration.base.progress import Progress, silent
from orchestration.close.closing import publish
from orchestration.close.pack.extract import write_extract
from orchestration.close.pack.folder import CLOSE, FILES, PAGE, WORKBOOK, check_destination
from orchestration.close.pack.manifest import facts_of, write_manifest
from orchestration.database import Database
from orchestration.sweep import Scope, Sweep, build_graph, evaluate, open_snapshot
from orchestration.sweep.document import sweep_document
from orchestration.sweep.run import choose

_LOG = logging.getLogger(__name__)


def close_and_pack(
    database: Database,
    scope: Scope,
    folder: Path,
    progress: Progress = silent,
    warn: Callable[[str], object] = _LOG.warning,
) -> Sweep:
    """An earlier pack in the folder stays whole until the new one is ready."""
    from orchestration.close.pack.contents import gather
    from orchestration.close.pack.page import write_page
    from orchestration.close.pack.workbook import write_workbook

    assert scope.period
    check_destination(folder)
    build_graph(database, scope, progress)
    with tempfile.TemporaryDirectory(prefix="tieout-pack-") as temporary:
        draft = Path(temporary)
        with open_snapshot(database, scope, progress) as snapshot:
            close = evaluate(snapshot, choose((), routine=False), progress)
            progress(msg("Recording"))
            publish(database, close, warn)
            progress(msg("Writing the pack"))
            facts = facts_of(snapshot, close)
            contents = gather(snapshot, close, facts)
            write_extract(snapshot, draft)
        (draft / CLOSE).write_bytes(json.dumps(sweep_document(close), default=plain).encode())
        write_page(contents, draft / PAGE)
        write_workbook(contents, draft / WORKBOOK)
        write_manifest(facts, draft)
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            shutil.move(draft / name, folder / name)
    return close

"""A run succeeds over breaks, so its tag and its last message say what the books came to."""

import logging
import os
from collections.abc import Iterator
from urllib.parse import urlencode

import dagster as dg

from orchestration import language
from orchestration.language.terms import verdict_meaning
from orchestration.pipelines.dagster_home import DESK
from orchestration.sweep import Sweep
from orchestration.sweep.results import Verdict
from orchestration.sweep.run import choose
from orchestration.sweep.work import fix_list

VERDICT_TAG = "tieout/verdict"

_SHOWN = 10
_LEVELS = {Verdict.CLEAN: logging.INFO, Verdict.BREAKS: logging.ERROR}


@dg.resource
def sweeps_of_this_run(context: dg.InitResourceContext) -> Iterator[list[Sweep]]:
    """Steps run in one process, so the register gets the very sweep that the checks showed."""
    instance, run, log = context.instance, context.run, context.log
    assert instance and run and log
    # A run that repeats another starts with its tags.
    instance.add_run_tags(run.run_id, {VERDICT_TAG: "unknown"})
    sweeps: list[Sweep] = []
    yield sweeps
    for sweep in sweeps:
        instance.add_run_tags(run.run_id, {VERDICT_TAG: _verdict(sweep)})
        with language.speaking("en"):
            # The page opens at its last lines, and cuts a long message short.
            for message in filter(None, (_details(sweep), _headline(sweep))):
                log.log(_LEVELS.get(sweep.verdict, logging.WARNING), message)


def _verdict(sweep: Sweep) -> str:
    """A run of a few chosen assets says nothing of the others."""
    ran = {result.definition.model for result in sweep.results}
    is_whole = all(one.model in ran for one in choose((), routine=sweep.scope.period is None))
    return "partial" if sweep.verdict is Verdict.CLEAN and not is_whole else sweep.verdict.value


def _headline(sweep: Sweep) -> str:
    org, period = sweep.scope.company.org, sweep.scope.period
    said = f"{_verdict(sweep).upper()}: {org}, {period or 'now'}. {verdict_meaning(sweep.verdict)}"
    if desk := os.environ.get(DESK, "").rstrip("/"):
        query = {"org": org} | ({"period": period} if period else {})
        said += f"\nOn the desk: {desk}/board?{urlencode(query)}"
    return said


def _details(sweep: Sweep) -> str:
    lines, pieces = [], fix_list(sweep)
    if pieces:
        lines.append(f"To fix ({len(pieces)}), largest first:")
    for rank, work in enumerate(pieces[:_SHOWN], 1):
        names = ", ".join({result.name: None for result, _item in work.symptoms})
        lines.append(f"{rank}. {work.ref} ({names}): {work.messages[0]}")
    if len(pieces) > _SHOWN:
        lines.append(f"... and {len(pieces) - _SHOWN} more.")
    if codes := {result.code: None for result in sweep.unverified}:
        lines.append(f"Not verified ({len(codes)}): {', '.join(codes)}.")
    if accounts := [one.account for one in sweep.unproved]:
        lines.append(f"Accounts not proved ({len(accounts)}): {', '.join(accounts)}.")
    return "\n".join(lines)

"""The list of files for scripts, which look a file up by its name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agents.intake.source.collecting import grouped
from agents.intake.source.listing import Listed
from agents.intake.source.wording import about
from agents.text.messages import joined, msg

# A part that shows the money of another again, and the part that it repeats.
_REPEATS = {
    "invoices": None,
    "table": "register",
    "tools table": "tools",
    "prepaid table": "prepaid",
}


def entries(files: Sequence[Listed]) -> Iterator[dict[str, object]]:
    """One for each file, kind of report and period. Sheets that were not used add none."""
    for own in grouped(files, lambda one: one.file).values():
        used = [one for one in own if not one.problem]
        unused = [one for one in own if one.problem]
        sheets = [{"sheet": one.sheet, "problem": one.problem} for one in unused if used]
        reports = grouped(used, lambda one: (one.report, one.period)).values()
        for one in map(_added_up, reports) if used else [_unused(unused)]:
            entry = {"file": one.file, "report": one.report, "period": one.period} | vars(one)
            del entry["sheet"]
            yield entry | {"unused_sheets": sheets}


def _unused(sheets: list[Listed]) -> Listed:
    causes = [
        about(msg("sheet {sheet}", sheet=one.sheet), str(one.problem)) if one.sheet else one.problem
        for one in sheets
    ]
    return replace(sheets[0], problem=joined("\n", filter(None, causes)))


def _added_up(reports: list[Listed]) -> Listed:
    whole = {one.part for one in reports if not one.filter}
    own = [
        one
        for one in reports
        if not (one.filter and one.part in whole)
        and not (one.part in _REPEATS and _REPEATS[one.part] in whole)
    ]
    if len(own) == 1:
        return own[0]
    totals = [one.total for one in own if one.total is not None]
    adds_up = len(totals) == len(own) and len({one.currency for one in own}) == 1
    return replace(
        own[0],
        rows=sum(one.rows or 0 for one in own),
        total=sum(totals[1:], totals[0]) if adds_up else None,
        from_date=min((one.from_date for one in own if one.from_date), default=None),
        to_date=max((one.to_date for one in own if one.to_date), default=None),
        part=own[0].part if len({one.part for one in own}) == 1 else None,
        filter=joined("; ", dict.fromkeys(one.filter for one in own if one.filter)) or None,
        currency=own[0].currency if adds_up else None,
    )

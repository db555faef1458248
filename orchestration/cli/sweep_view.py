"""A sweep, for a terminal: the verdict, the breaks by money, then what could not be verified."""

from collections import Counter
from decimal import Decimal

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from orchestration.cli.terminal import console, text
from orchestration.sweep import CheckResult, Sweep
from orchestration.sweep.results import Status, Verdict
from orchestration.sweep.wording import money
from orchestration.sweep.work import Work, fix_list, warnings

_SHOWN = 20
_VERDICTS = {
    Verdict.CLEAN: ("green", "Everything that was checked ties out."),
    Verdict.BREAKS: ("red", "The books do not tie out."),
    Verdict.INCOMPLETE: ("yellow", "No break was found, but not everything could be verified."),
    Verdict.INCONCLUSIVE: ("yellow", "Nothing could be verified."),
}
_COUNTED = {
    Status.BREAK: "broken",
    Status.INCONCLUSIVE: "not verified",
    Status.PASS: "passed",
    Status.REPORTED: "balances reported",
    Status.NOT_APPLICABLE: "not applicable",
    Status.SKIPPED: "skipped",
}


def show_sweep(sweep: Sweep, *, everything: bool = False) -> None:
    out, limit = console(), None if everything else _SHOWN
    _verdict(out, sweep)
    _breaks(out, sweep, limit)
    _unverified(out, sweep, everything)
    if found := warnings(sweep):
        _heading(out, f"Warnings ({len(found)})")
        for item in found[:limit]:
            out.print(_indented(text(item.message), 2))
    _balances(out, sweep)


def _verdict(out: Console, sweep: Sweep) -> None:
    colour, meaning = _VERDICTS[sweep.verdict]
    scope = sweep.scope
    when = scope.period or f"as of {scope.as_of:%Y-%m-%d %H:%M}"
    out.print(text(sweep.verdict.upper(), f"bold {colour}"), text(meaning, "bold"))
    out.print(text(f"{scope.company.name} ({scope.company.org}), {when}"))
    if not sweep.has_entries:
        out.print(text("The book has no entry up to then."))
    # A check that expands counts once, by its worst instance.
    worst: dict[str, Status] = {}
    for result in sorted(sweep.checks, key=lambda result: list(_COUNTED).index(result.status)):
        worst.setdefault(result.code, result.status)
    counts = Counter(worst.values())
    if counts:
        tally = ", ".join(f"{counts[s]} {word}" for s, word in _COUNTED.items() if counts[s])
        out.print(text(f"{len(worst)} checks: {tally}.", "dim"))
    audited = {r.definition.family for r in sweep.results if r.definition.is_rule}
    families = [
        f"{f.name} {f.status.replace('_', ' ')}" for f in sweep.families if f.name in audited
    ]
    if families:
        out.print(text(f"Audit: {', '.join(families)}.", "dim"))


def _breaks(out: Console, sweep: Sweep, limit: int | None) -> None:
    pieces = fix_list(sweep)
    if not pieces:
        return
    _heading(out, f"To fix ({len(pieces)}), largest first")
    for rank, work in enumerate(pieces[:limit], 1):
        _piece(out, rank, work, sweep.scope.company.base_currency)
    if limit and len(pieces) > limit:
        out.print(text(f"... and {len(pieces) - limit} more. Add --all to list them."))
    for result in sweep.results:
        if result.is_break and result.listed > len(result.evidence):
            shown = len(result.evidence)
            out.print(text(f"{result.name} found {result.listed:,}; its {shown} largest are kept."))


def _piece(out: Console, rank: int, work: Work, currency: str) -> None:
    names = ", ".join({result.name: None for result, _ in work.symptoms})
    title = [text(f"{rank:>2}."), text(work.ref, "bold")]
    if work.is_critical:
        title.append(text("CRITICAL", "bold red"))
    if work.at_stake:
        title.append(text(f"{money(work.at_stake, currency, currency)} {currency}", "red"))
    out.print(Text("  ").join([*title, text(names, "dim")]))
    messages = list({item.message: None for _, item in work.symptoms})
    for message in messages[:3]:
        out.print(_indented(text(message), 5))
    if len(messages) > 3:
        out.print(_indented(text(f"... and {len(messages) - 3} more about it, in --json."), 5))


def _unverified(out: Console, sweep: Sweep, everything: bool) -> None:
    """Tables and roles that are lacking are summed up by family, or they would fill the screen."""
    by_step: dict[str, dict[str, None]] = {}
    lacking: dict[str, list[CheckResult]] = {}
    for result in sweep.unverified:
        brief = not everything and (result.missing_tables or result.missing_roles)
        if brief:
            lacking.setdefault(result.definition.family, []).append(result)
        for step in () if brief else result.steps:
            by_step.setdefault(step, {})[result.code] = None
    if sweep.unverified:
        _heading(out, "Not verified, and what would settle it")
    for step, codes in sorted(by_step.items(), key=lambda item: len(item[1])):
        out.print(_indented(text(step) + text(f" {', '.join(codes)}", "dim"), 2))
    for family, results in lacking.items():
        tables = ", ".join(sorted({name for result in results for name in result.missing_tables}))
        roles = ", ".join(sorted({name for result in results for name in result.missing_roles}))
        needs = [tables and f"import {tables}", roles and f"give accounts the roles {roles}"]
        title = text(f"{family}, {len({result.code for result in results})} check(s): ", "bold")
        out.print(_indented(text("") + title + text("; ".join(filter(None, needs)) + "."), 2))
    if lacking:
        out.print(text("  --all names each check. book.toml can skip a family or a role.", "dim"))


def _balances(out: Console, sweep: Sweep) -> None:
    totals: dict[str, tuple[Decimal, Decimal]] = {}
    for result in sweep.checks:
        if result.status is Status.REPORTED:
            value, remainder = totals.get(result.code, (Decimal(0), Decimal(0)))
            totals[result.code] = value + result.value, remainder + result.remainder
    if not totals:
        return
    _heading(out, f"Balances, in {sweep.scope.company.base_currency}")
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for justify in ("left", "right", "left"):
        table.add_column(justify=justify)
    for code, (value, remainder) in totals.items():
        unexplained = f"{remainder:,f} unexplained" if remainder else ""
        table.add_row(code, f"{value:,f}", text(unexplained, "yellow"))
    out.print(table)


def _heading(out: Console, title: str) -> None:
    out.print()
    out.print(text(title, "bold underline"))


def _indented(content: Text, columns: int) -> Padding:
    return Padding(content, (0, 0, 0, columns), expand=False)

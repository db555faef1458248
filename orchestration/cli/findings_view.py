"""The register, for a terminal: one piece of work per cause."""

from typing import Any

from rich.padding import Padding
from rich.text import Text

from orchestration.cli.terminal import console, say, text
from orchestration.companies import Profile
from orchestration.register.findings import Standing, by_cause
from orchestration.sweep.wording import money

_COLOURS = {"warning": "yellow", "error": "red", "critical": "bold red"}


def show_findings(company: Profile, found: list[Standing]) -> None:
    if not found:
        say(f"The register of {company.name} has nothing to list. Closes and audits fill it.")
    out = console()
    sections: dict[str, list[Standing]] = {n: [] for n in ("open", "trivial", "waived", "cleared")}
    for one in found:
        sections["trivial" if one.is_trivial and one.status == "open" else one.status].append(one)
    for title, members in sections.items():
        groups = by_cause(members)
        if groups:
            out.print(text(f"{title.title()} ({len(groups)})", "bold underline"))
        for (cause, _), group in groups.items():
            amount = max(one.entry.amount for one in group)
            shown = money(amount, company.base_currency, company.base_currency)
            out.print(text(cause, "bold"), text(f" {shown} {company.base_currency}" * bool(amount)))
            for one in group:
                out.print(Padding(_line(company, one), (0, 0, 0, 2), expand=False))
                if title == "open":
                    out.print(Padding(text(one.entry.message), (0, 0, 0, 4), expand=False))


def show_history(company: Profile, found: list[tuple[Standing, list[dict[str, Any]]]]) -> None:
    for one, steps in found:
        console().print(_line(company, one))
        say(f"  {one.entry.message}")
        for step in steps:
            when = step["happened_at"].astimezone(company.zone)
            amount = step["amount"] and f"{step['amount']:,f}"
            facts = [
                step["what"].replace("_", " "),
                step["severity"],
                amount,
                step["actor"],
                step["note"],
            ]
            say(f"  {when:%Y-%m-%d %H:%M}  {', '.join(filter(None, facts))}", "dim")


def _line(company: Profile, one: Standing) -> Text:
    entry = one.entry
    facts = [f"seen {entry.seen_count}× since {entry.first_seen.astimezone(company.zone):%Y-%m-%d}"]
    if entry.task_status:
        facts.append(f"task {entry.task_status}" + f" ({entry.assignee})" * bool(entry.assignee))
    if one.waiver and one.status == "waived":
        facts.append(
            f"waived by {one.waiver.made_by} until {one.waiver.until}: {one.waiver.reason}"
        )
    return Text("  ").join(
        [
            text(entry.fingerprint[:8], "cyan"),
            text(entry.rule),
            text(entry.severity, _COLOURS[entry.severity]),
            text(", ".join(facts), "dim"),
        ]
    )

"""The register, for a terminal: one piece of work per cause."""

from typing import Any

from rich.text import Text

from orchestration.cli.terminal import console, indented, say, text
from orchestration.close.register.findings import Standing, by_cause
from orchestration.database.companies import Profile
from orchestration.language import day, number, translated
from orchestration.language import gettext as _
from orchestration.language.terms import term, word
from orchestration.sweep.wording import money

_COLOURS = {"warning": "yellow", "error": "red", "critical": "bold red"}


def show_findings(company: Profile, found: list[Standing]) -> None:
    if not found:
        empty = _("The register of {company} has nothing to list. Closes and audits fill it.")
        say(empty.format(company=company.name))
    out = console()
    sections: dict[str, list[Standing]] = {n: [] for n in ("open", "trivial", "waived", "cleared")}
    for one in found:
        sections["trivial" if one.is_trivial and one.status == "open" else one.status].append(one)
    for title, members in sections.items():
        groups = by_cause(members)
        if groups:
            out.print(text(f"{term(title)} ({len(groups)})", "bold underline"))
        for (cause, _kind), group in groups.items():
            amount = max(one.entry.amount for one in group)
            shown = money(amount, company.base_currency, company.base_currency)
            out.print(text(cause, "bold"), text(f" {shown} {company.base_currency}" * bool(amount)))
            for one in group:
                out.print(indented(_line(company, one), 2))
                if title == "open":
                    out.print(indented(text(one.entry.message), 4))


def show_history(company: Profile, found: list[tuple[Standing, list[dict[str, Any]]]]) -> None:
    for one, steps in found:
        console().print(_line(company, one))
        say(f"  {translated(one.entry.message)}")
        for step in steps:
            when = step["happened_at"].astimezone(company.zone)
            amount = step["amount"] and number(step["amount"])
            named = [word(step[name]) for name in ("what", "severity") if step[name]]
            facts = [*named, amount, step["actor"], translated(step["note"] or "")]
            say(f"  {day(when)} {when:%H:%M}  {', '.join(filter(None, facts))}", "dim")


def _line(company: Profile, one: Standing) -> Text:
    entry = one.entry
    since = day(entry.first_seen.astimezone(company.zone))
    facts = [_("seen {count}× since {day}", count=entry.seen_count, day=since)]
    if entry.task_status:
        task = _("task {status}", status=word(entry.task_status))
        facts.append(task + f" ({entry.assignee})" * bool(entry.assignee))
    if one.waiver and one.status == "waived":
        facts.append(
            _(
                "waived by {person} until {day}: {reason}",
                person=one.waiver.made_by,
                day=one.waiver.until,
                reason=one.waiver.reason,
            )
        )
    return Text("  ").join(
        [
            text(entry.fingerprint[:8], "cyan"),
            text(entry.rule),
            text(word(entry.severity), _COLOURS[entry.severity]),
            text(", ".join(facts), "dim"),
        ]
    )

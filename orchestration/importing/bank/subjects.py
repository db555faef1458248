"""Gathers the statements of each bank account, which are matched to the book as one."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import PurePath
from typing import cast

from agents.intake.source.statement import Statement
from agents.text.messages import msg
from orchestration.importing.bank.accounts import Movement
from orchestration.importing.bank.rails import Rail, Rails, same_number


@dataclass(eq=False)
class Subject:
    """One bank account. `former` is the rail that its statements were put on before."""

    number: str | None
    currency: str | None
    statements: list[Statement] = field(default_factory=list)
    former: Rail | None = None
    lines: list[Movement] = field(default_factory=list)
    balances: list[Decimal] = field(default_factory=list)

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(statement.place.name for statement in self.statements))

    @property
    def key(self) -> str:
        """What `--statement` calls it."""
        return self.number or (
            self.former.name if not self.statements and self.former else self.sources[0]
        )

    @property
    def label(self) -> str:
        if self.number and self.statements:
            return msg(
                "The statement of {number} in {file}", number=self.number, file=self.sources[0]
            )
        if self.number:
            return msg("The statement of {number}", number=self.number)
        return msg("The statement in {key}", key=self.key)

    @property
    def ends(self) -> set[Decimal]:
        return {*self.balances[:1], *self.balances[-1:]}

    def answers_to(self, key: str) -> int:
        """How exactly: by its own key best, then by its sheet, then by its file."""
        places = [statement.place for statement in self.statements]
        files = {n for place in places for n in (place.file.path.name, place.file.path.stem)}
        names = (files, {*self.sources, *(place.sheet or "" for place in places)}, {self.key})
        wanted = {key.casefold(), PurePath(key).name.casefold()} - {""}
        if same_number(key, self.number):
            return len(names)
        return max(
            rank * any(n.casefold() in wanted for n in own) for rank, own in enumerate(names, 1)
        )

    def continues(self, other: "Subject") -> bool:
        """Whether one opens where the other closes, or most of the days they share are alike."""
        if self.balances and other.balances:
            joints = (
                (self.balances[0], other.balances[-1]),
                (self.balances[-1], other.balances[0]),
            )
            if any(one == another != 0 for one, another in joints):
                return True
            if set(self.balances).isdisjoint(other.balances):
                return False
        days = {day for day, _ in other.lines}
        overlap = {line for line in self.lines if line[0] in days}
        return 2 * len(overlap.intersection(other.lines)) > len(overlap)

    def add(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.currency = self.currency or statement.currency
        self.balances += statement.balances() or []
        for line in statement.lines:
            self.lines.append((line.date, line.amount - sum(one for _, one in line.charges)))


def subjects_of(statements: list[Statement], rails: Rails) -> list[Subject]:
    """Statements with no number stay apart, since nothing says that they are of one account."""
    subjects: list[Subject] = []
    for statement in sorted(statements, key=lambda one: one.span or (date.max, date.max)):
        subject = next((one for one in subjects if _is_of(statement, one)), None)
        if subject is None:
            subjects.append(subject := Subject(statement.account, statement.currency))
        subject.add(statement)
    for subject in subjects:
        subject.former = _former(subject, rails)
    return subjects


def stored_subject(rail: Rail, rails: Rails) -> Subject:
    """A statement that an earlier import stored, and whose account is now to be settled."""
    rows = [record.values for record in rails.lines_on(rail.name)]
    lines = [(cast(date, row["date"]), cast(Decimal, row["amount"])) for row in rows]
    balances = [cast(Decimal, row["balance"]) for row in rows]
    opening = [balances[0] - lines[0][1]] if any(balances) else []
    return Subject(rail.number, rail.currency, [], rail, lines, opening + balances)


def _is_of(statement: Statement, subject: Subject) -> bool:
    currencies = {statement.currency, subject.currency} - {None}
    unnumbered = not (statement.account or subject.number)
    same_sheet = unnumbered and statement.place.name in subject.sources
    return len(currencies) < 2 and (same_sheet or same_number(statement.account, subject.number))


def _former(subject: Subject, rails: Rails) -> Rail | None:
    known = [
        rail
        for rail in (*rails.live.values(), *rails.dropped)
        if subject.currency in (None, rail.currency)
    ]
    if subject.number:
        found = [rail for rail in known if same_number(rail.number, subject.number)]
    else:
        origins = {(one.place.name, one.place.file.sha256) for one in subject.statements}
        found = [
            r for r in known if any(one.origin[:2] in origins for one in rails.lines_on(r.name))
        ]
    return found[0] if len(found) == 1 else None

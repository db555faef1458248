"""Finds the rail of each statement, says how, and refuses where it would have to guess."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agents.intake.source import SourceBook
from agents.intake.source.statement import Statement
from agents.intake.source.wording import by_surface
from agents.text.messages import hinted, joined, msg
from orchestration.base.errors import RefusedError
from orchestration.importing.bank.accounts import Accounts, holds_number
from orchestration.importing.bank.rails import WAITING, Rail, Rails, same_number
from orchestration.importing.bank.subjects import Subject, stored_subject, subjects_of
from orchestration.importing.target import Target, some

LEFT_OUT = "none"


class _Choice(NamedTuple):
    """`to` is a rail, or else an account."""

    to: Rail | str
    reason: str


def place(
    target: Target, book: SourceBook, rails: Rails, given: Sequence[tuple[str, str]]
) -> dict[str, list[Statement]]:
    """The book's statements, by the name of their rail."""
    subjects = subjects_of(book.statements, rails)
    claimed = [subject.former for subject in subjects]
    unsettled = [
        rail
        for rail in rails.live.values()
        if rail.account == WAITING or any(same_number(key, rail.number) for key, _ in given)
    ]
    stored = [rail for rail in (*unsettled, *rails.dropped) if rail not in claimed]
    subjects = [stored_subject(rail, rails) for rail in stored] + subjects
    for key, _ in given:
        if not any(subject.answers_to(key) for subject in subjects):
            note = msg("{key} names no statement's account or file, and was not used.", key=key)
            target.note(note)
    return _Placer(target, book, rails, given).place(subjects) if subjects else {}


class _Placer:
    def __init__(
        self, target: Target, book: SourceBook, rails: Rails, given: Sequence[tuple[str, str]]
    ) -> None:
        self._target, self._rails, self._given = target, rails, given
        self._accounts = Accounts(target, book, rails)
        self._placed: dict[str, list[Subject]] = {}

    def place(self, subjects: list[Subject]) -> dict[str, list[Statement]]:
        """Firm reasons go first, since each account that is taken narrows the rest."""
        waiting = list(subjects)
        for ways in ((self._told,), (self._shown,), (self._shown, self._left)):
            for subject in list(waiting):
                choice = next(filter(None, (way(subject) for way in ways)), None)
                if choice and self._put(subject, choice):
                    waiting.remove(subject)
        if waiting and self._accounts.has_journal:
            raise RefusedError(self._question(waiting))
        for subject in waiting:
            self._put(subject, self._continued(subject) or _Choice(WAITING, ""))
        return {
            rail: [statement for subject in own for statement in subject.statements]
            for rail, own in self._placed.items()
        }

    def _told(self, subject: Subject) -> _Choice | None:
        rank, _, to = max(
            ((subject.answers_to(key), n, to) for n, (key, to) in enumerate(self._given)),
            default=(0, 0, ""),
        )
        if rank:
            rail = None if to in self._accounts else self._rails.live.get(to)
            if not (rail or to in self._accounts or to == LEFT_OUT) and self._accounts.has_journal:
                cause = msg("The book has no account {to}.", to=to)
                raise RefusedError(cause + " " + self._question([subject]))
            return _Choice(rail or to, msg("as you said"))
        if (former := subject.former) and former.account != WAITING:
            is_live = former.name in self._rails.live
            return _Choice(former if is_live else former.account, msg("as before"))
        return None

    def _shown(self, subject: Subject) -> _Choice | None:
        if number := subject.number:
            rails = [
                rail
                for rail in self._rails_for(subject)
                if holds_number(rail.name, number) and not rail.number
            ]
            named: list[Rail | str] = [*rails] or [*self._accounts.named(number)]
            if len(named) == 1:
                return _Choice(named[0], msg("whose name holds that number"))
        continued = self._continued(subject)
        if continued and isinstance(continued.to, Rail) and continued.to.account != WAITING:
            return continued
        return self._agreed(subject)

    def _continued(self, subject: Subject) -> _Choice | None:
        found = []
        for rail in self._rails_for(subject):
            if rail == subject.former or (subject.number and rail.number):
                continue
            others = [stored_subject(rail, self._rails), *self._placed.get(rail.name, [])]
            if any(map(subject.continues, others)):
                found.append(rail)
        return _Choice(found[0], msg("whose statements it continues")) if len(found) == 1 else None

    def _agreed(self, subject: Subject) -> _Choice | None:
        scores = []
        for code in self._accounts.candidates:
            agreed, of, balance = self._agreement(subject, code)
            scores.append((agreed + 2 * balance, code, agreed, of, balance))
        scores.sort(reverse=True)
        if not scores or (len(scores) > 1 and scores[0][0] <= 2 * scores[1][0]):
            return None
        _, code, agreed, of, balance = scores[0]
        if agreed >= 2 and 3 * agreed >= of:
            why = msg("which has {agreed} of its {of} amounts", agreed=agreed, of=max(of, agreed))
            return _Choice(code, why)
        return _Choice(code, msg("which has the same balance")) if balance else None

    def _left(self, subject: Subject) -> _Choice | None:
        rails = [
            rail
            for rail in self._rails_for(subject)
            if rail.account != WAITING
            and any(
                r.origin.source_file in subject.sources for r in self._rails.lines_on(rail.name)
            )
        ]
        if len(rails) == 1 and not subject.number:
            return _Choice(rails[0], msg("like the last file of that name"))
        codes = self._accounts.could_hold(subject.currency)
        reason = msg(
            "the only bank account{currency}",
            currency=msg(" in {currency}", currency=subject.currency) if subject.currency else "",
        )
        if subject.number:
            free = [code for code in codes if not self._is_taken(code, subject)]
            codes, reason = free, reason + msg(" with no other statement") * (free != codes)
        if len(codes) != 1:
            return None
        agreed, of, balance = self._agreement(subject, codes[0])
        activity = self._accounts.activity(codes[0], subject.currency, subject.lines)
        contradicted = not (agreed or balance) and min(of, activity) >= 4
        return None if contradicted else _Choice(codes[0], reason)

    def _agreement(self, subject: Subject, code: str) -> tuple[int, int, bool]:
        return self._accounts.agreement(code, subject.currency, subject.lines, subject.ends)

    def _is_taken(self, code: str, subject: Subject) -> bool:
        rails = [rail for rail in self._rails_for(subject) if rail.account == code]
        return bool(rails) and all(rail.number or rail.name in self._placed for rail in rails)

    def _rails_for(self, subject: Subject) -> list[Rail]:
        return [r for r in self._rails.live.values() if subject.currency in (None, r.currency)]

    def _put(self, subject: Subject, choice: _Choice) -> bool:
        former, rail = subject.former, None
        if choice.to != LEFT_OUT or LEFT_OUT in self._accounts:
            rail = choice.to if isinstance(choice.to, Rail) else self._rail_on(choice.to, subject)
            if rail is None:
                return False
            if subject.currency not in (None, rail.currency):
                cause = msg(
                    "{label} is in {currency}, but rail {name} is in {currency2}.",
                    label=subject.label,
                    currency=subject.currency,
                    name=rail.name,
                    currency2=rail.currency,
                )
                raise RefusedError(cause + " " + self._question([subject]))
        if former and (rail is None or rail.name != former.name):
            hashes = {statement.place.file.sha256 for statement in subject.statements}
            whole = former.is_own or not hashes
            self._rails.vacate(former, rail, lambda one: whole or one.source_sha256 in hashes)
        note, said = self._target.note, {"label": subject.label, "reason": choice.reason}
        if rail is None:
            note(msg("{label} was left out, {reason}.", **said))
            return True
        number = rail.number if same_number(rail.number, subject.number) else subject.number
        self._rails.save(replace(rail, number=number or rail.number))
        self._placed.setdefault(rail.name, []).append(subject)
        if rail.account == WAITING:
            note(msg("{label} is kept, and waits for the journal.", label=subject.label))
        else:
            account = self._accounts.title(rail.account)
            note(
                msg("{label} was matched to account {account}, {reason}.", account=account, **said)
            )
        return True

    def _rail_on(self, account: str, subject: Subject) -> Rail | None:
        """Several bank accounts may share an account of the book, each on a rail of its own."""
        former = subject.former
        if former and former.account == account and former.name in self._rails.live:
            return former
        rails = [
            rail
            for rail in self._rails_for(subject)
            if rail.account == account != WAITING and not (subject.number and rail.number)
        ]
        if rails:
            return rails[0] if len(rails) == 1 else None
        currency = subject.currency or self._currency_of(account)
        if former and former.is_own and former.number:
            return replace(former, account=account)
        name = subject.number or (subject.key if account == WAITING else account)
        return Rail(self._rails.free_name(name, f"{name}-{currency}"), account, currency, None)

    def _currency_of(self, account: str) -> str:
        held = self._accounts.currencies(account)
        return min(held) if len(held) == 1 else self._target.company.base_currency

    def _question(self, subjects: list[Subject]) -> str:
        accounts = self._accounts
        lines = [
            hinted(
                "  " + one.label + (f" ({one.currency}):" if one.currency else ":"),
                command=f"--statement {shlex.quote(f'{one.key}=ACCOUNT')}",
                desk=one.key,
            )
            for one in subjects
        ]
        names = [accounts.title(code) for code in accounts.candidates]
        rails = (r for r in self._rails.live.values() if r.name != r.account and not r.is_own)
        names += [msg("rail {name}", name=rail.name) for rail in rails]
        among = by_surface(command=msg("ACCOUNT is one of:"), desk=msg("Choose among:"))
        choices = (
            among + " " + some(names, 30) + "." if names else msg("The book has no bank account.")
        )
        last = msg("Write {word} to leave a statement out. Nothing was imported.", word=LEFT_OUT)
        asked = msg("Say which account of the book each statement belongs to:")
        return joined("\n", [asked, *lines, choices + " " + last])

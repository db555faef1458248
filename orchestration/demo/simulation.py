"""Runs the company day by day."""

from orchestration.demo import month_end, purchasing, sales, tax, timeline, treasury
from orchestration.demo.book import Book
from orchestration.demo.company import Company
from orchestration.demo.timeline import APRIL, END, START, Agenda, after, days, is_workday

_STORIES = (purchasing.stories, sales.stories, treasury.stories, tax.stories, month_end.stories)
_ROUTINE = [
    work
    for work, weight in (*purchasing.ROUTINE, *sales.ROUTINE, *treasury.ROUTINE)
    for _ in range(weight)
]


def simulate(seed: int = 1, entries: int = 600) -> Book:
    """A clean book of about `entries` vouchers, and never fewer than the scripted events need."""
    if entries < 1:
        raise ValueError(f"entries must be 1 or more, not {entries}")
    scripted = _run(seed, routine=0)
    routine = entries - scripted.recorder.vouchers
    book = (_run(seed, routine) if routine > 0 else scripted).book
    book.state_balances()
    return book


def _run(seed: int, routine: int) -> Company:
    co = Company(seed, routine)
    recorder, agenda = co.recorder, Agenda()
    for stories in _STORIES:
        for story in stories(co):
            agenda.advance(story)

    for day in days(APRIL, after(START, -1)):
        recorder.today = day
        agenda.play(day)
    month_end.open_book(co)

    workdays = sum(map(is_workday, days(START, END)))
    worked = made = 0
    for day in days(START, END):
        recorder.today = day
        # Stories go first, so routine work sees the cash and the day totals that they leave.
        agenda.play(day)
        if is_workday(day):
            worked += 1
            made += _work(co, routine * worked // workdays - made)
        if day == timeline.month_end(day):
            month_end.close_month(co)
        co.bank.end_day()
    return co


def _work(co: Company, vouchers: int) -> int:
    """Do routine work until it has made this many vouchers, and say how many it did make."""
    before = co.recorder.vouchers
    while co.recorder.vouchers - before < vouchers:
        co.rng.choice(_ROUTINE)(co)
    return co.recorder.vouchers - before

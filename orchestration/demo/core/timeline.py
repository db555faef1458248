"""The book's calendar, and the agenda that plays scripted events on their days."""

from collections import defaultdict, deque
from collections.abc import Iterator
from datetime import date, timedelta

# A story yields the day on which it wants to go on. One that waits past END is left unfinished.
Story = Iterator[date]

APRIL, MAY, JUNE, JULY, AUGUST = (date(2026, month, 1) for month in range(4, 9))
FIRST_DAY = date(2026, 2, 16)  # early enough for every batch that the book opens with
START = MAY
END = date(2026, 8, 7)
MONTHS = (MAY, JUNE, JULY)
PERIOD = f"{JULY:%Y-%m}"


def after(day: date, days: int) -> date:
    return day + timedelta(days=days)


def month_end(day: date) -> date:
    return after(after(day.replace(day=1), 31).replace(day=1), -1)


def days(first: date, last: date) -> list[date]:
    return [after(first, offset) for offset in range((last - first).days + 1)]


def is_workday(day: date) -> bool:
    """The factory works six days a week, and Labour Day is a holiday."""
    return day.isoweekday() != 7 and (day.month, day.day) != (5, 1)


def last_workday(month: date) -> date:
    return max(filter(is_workday, days(month, month_end(month))))


class Agenda:
    def __init__(self) -> None:
        self._waiting: defaultdict[date, deque[Story]] = defaultdict(deque)

    def advance(self, story: Story) -> None:
        """Run a story to its next wait. What falls on a day off is done on the next workday."""
        day = next(story, None)
        if day is None:
            return
        while not is_workday(day):
            day = after(day, 1)
        self._waiting[day].append(story)

    def play(self, day: date) -> None:
        due = self._waiting[day]
        while due:
            self.advance(due.popleft())

"""The daily challenge: which day it is, the master's score, and whose try counts.

A box that does not know the date cannot tell how long it was off, only how long it was on. So a start after a working
day's hours is taken for a new morning, and an earlier one for a power cut. `uptime` is the seconds since the boot.
"""

from concurrent.futures import Future
from datetime import datetime, timedelta
from functools import partial
from random import Random

from kiosk.bots.thinking import Thinking
from kiosk.game import Game, Match, name_key
from kiosk.game.challenge import SEAT, game_of, players_with, points_in
from kiosk.session.table import Table, new_match, unsaved_table
from kiosk.storage import Store
from kiosk.storage.clock import WallClock
from kiosk.storage.journal.challenges import MAX_TRIES, UNDATED, Day, FirstTry

_HOUR = 3600
_WHOLE_DAY = 24 * _HOUR
_WORKING_DAY = 6 * _HOUR
_MOST_BOOTS = 2  # Or a box that is on for an hour at a time would keep one challenge for a week.
_NOTED_EVERY = _HOUR / 4  # A shorter boot leaves no trace, so flickering power counts as one cut.
_NIGHT = timedelta(hours=4)  # The small hours belong to the evening before.


def today(store: Store, clock: WallClock, uptime: float) -> str | None:
    """Return the id of today's challenge, or None if `begin_today` must first make up a day without a date."""
    date = _date(clock)
    last = store.daily.day
    if last and date and last.date == date:
        return last.id
    if date and store.daily.par(date):  # A power cut hid the date for a while, or another box has played it.
        return date
    running = last and _carried_on(last, clock.boot(), uptime)
    if running and running.age < _WHOLE_DAY and not (date and running.date):
        return running.id
    return date or None


def begin_today(store: Store, clock: WallClock, uptime: float, random: Random) -> str:
    """Return the id of today's challenge, and save it. A day that began without a date takes the first it learns."""
    id = today(store, clock, uptime) or f"{UNDATED}{random.getrandbits(48):012x}"
    date = _date(clock)
    last = store.daily.day
    running = last and _carried_on(last, clock.boot(), uptime)
    if last is None or last.id != id:
        age = running.age if running and running.age >= _WHOLE_DAY else uptime  # Days follow on without a gap.
        store.daily.note_day(Day(id, date, clock.boot(), uptime, age % _WHOLE_DAY))
    elif date and not last.date:
        store.daily.note_day(last._replace(date=date))
    return id


def note_the_hours(store: Store, clock: WallClock, uptime: float) -> None:
    """Save how long the day has run, every quarter of an hour of its first six. Call it on every pass of the loop."""
    last = store.daily.day
    running = last and last.age < _WORKING_DAY and _carried_on(last, clock.boot(), uptime)
    if last and running and running.age >= min(last.age + _NOTED_EVERY, _WORKING_DAY):
        store.daily.note_day(running)


def _carried_on(day: Day, boot: str, uptime: float) -> Day | None:
    """Return the day with its age brought up to now, or None if it ended when the box was switched off."""
    if boot == day.boot and uptime >= day.uptime:
        return day._replace(uptime=uptime, age=day.age + uptime - day.uptime)
    if day.age >= _WORKING_DAY or day.boots >= _MOST_BOOTS:
        return None
    return day._replace(boot=boot, uptime=uptime, age=day.age + uptime, boots=day.boots + 1)


def _date(clock: WallClock) -> str:
    return (datetime.fromtimestamp(clock.now()) - _NIGHT).date().isoformat() if clock.source() else ""


class Challenge:
    """This is one day's challenge. A try is never saved as a game: the store keeps only a first try's score."""

    def __init__(self, store: Store, day: str) -> None:
        self._store = store
        self.day = day
        self._asked: Future[Game | None] | None = None

    @property
    def par(self) -> tuple[int, ...]:
        """What `master` made in each deal. Empty until that is known."""
        return self._store.daily.par(self.day)

    @property
    def par_failed(self) -> bool:
        return self._asked is not None and self._asked.done() and self._asked.result() is None

    def work_out_par(self, thinker: Thinking) -> None:
        """Have `master` play the day's cards, unless that is done or under way. No weaker level stands in."""
        if not self.par and (self._asked is None or self.par_failed):
            self._asked = thinker.ask_par(game_of(self.day), SEAT)
            self._asked.add_done_callback(self._keep_par)

    @property
    def board(self) -> list[FirstTry]:
        """The best first, and between equals the earlier. Unfinished tries come last, and hidden names not at all."""
        shown = [
            first
            for first in self._store.daily.first_tries(self.day).values()
            if self._store.names.shown_name(first.name)
        ]
        return sorted(shown, key=lambda first: (first.points is None, -(first.points or 0)))

    def first_try(self, name: str) -> FirstTry | None:
        return self._store.daily.first_tries(self.day).get(name_key(self._store.names.new_name(name)))

    def would_count(self, name: str) -> bool:
        return (
            bool(name_key(name))
            and not self.first_try(name)
            and len(self._store.daily.first_tries(self.day)) < MAX_TRIES
        )

    def deal_for(self, name: str, clock: WallClock) -> Table:
        """Return the table for a try. A first try is saved before a card is seen, and again at its end."""
        match = new_match(players_with(name), game_of(self.day))
        if not self.would_count(name):
            return unsaved_table(match)
        latest = max((first.began for first in self._store.daily.first_tries(self.day).values()), default=0)
        first = FirstTry(max(latest + 1, int(clock.now()) if clock.source() else 0), name)
        self._store.daily.note_try(self.day, first)
        return Table(match, save=partial(self._keep_score, first))

    def _keep_score(self, first: FirstTry, match: Match) -> None:
        if match.over:
            self._store.daily.note_try(self.day, first._replace(points=match.sheet.totals[SEAT]))

    def _keep_par(self, asked: Future[Game | None]) -> None:
        if (game := asked.result()) and not self.par:
            self._store.daily.note_par(self.day, points_in(game))


def place_on(board: list[FirstTry], points: int) -> int:
    """Return the place that these points have on the board. Equal scores share a place."""
    return 1 + len([first for first in board if first.points is not None and first.points > points])

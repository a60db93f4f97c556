"""The daily challenge: which day it is, whose try counts, and each try's score.

A box that does not know the date cannot tell how long it was off, only how long it was on. So a start after a working
day's hours is taken for a new morning, and an earlier one for a power cut. `uptime` is the seconds since the boot.
"""

from datetime import datetime, timedelta
from functools import partial
from math import inf
from random import Random

from kiosk.bots.thinking import Thinking
from kiosk.game import Game, Match, name_key
from kiosk.game.challenge import SEAT, game_after, game_of, players_with, written_moves
from kiosk.session.judge import Judge, Progress, VerdictRequest
from kiosk.session.table import Table, new_match, unsaved_table
from kiosk.storage import Store
from kiosk.storage.clock import TimeSource, WallClock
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
    if date and (kept := store.daily.list_of(date)):  # The clock was wrong for a while, or another box has played it.
        return kept
    if last and store.daily.first_tries(last.id) and _was_misdated(last, clock, uptime):
        return last.id
    running = last and _carried_on(last, clock.boot(), uptime)
    if running and running.age < _WHOLE_DAY and not (date and running.date):
        return running.id
    return date or None


def begin_today(store: Store, clock: WallClock, uptime: float, random: Random) -> str:
    """Return the id of today's challenge, and save it. A day whose date was unknown or wrong takes today's."""
    id = today(store, clock, uptime) or f"{UNDATED}{random.getrandbits(48):012x}"
    date = _date(clock)
    last = store.daily.day
    running = last and _carried_on(last, clock.boot(), uptime)
    if last is None or last.id != id:
        age = running.age if running and running.age >= _WHOLE_DAY else uptime  # Days follow on without a gap.
        store.daily.note_day(Day(id, date, clock.boot(), uptime, age % _WHOLE_DAY))
    elif date and date != last.date:
        store.daily.note_day(last._replace(date=date))
    return id


def note_the_hours(store: Store, clock: WallClock, uptime: float) -> None:
    """Save how long the day has run, every quarter of an hour of its first six. Call it on every pass of the loop."""
    last = store.daily.day
    running = last and last.age < _WORKING_DAY and _carried_on(last, clock.boot(), uptime)
    if last and running and running.age >= min(last.age + _NOTED_EVERY, _WORKING_DAY):
        date = _date(clock)
        if not (date and last.date) or date == last.date:
            store.daily.note_day(running)


def todays_list(store: Store, clock: WallClock, uptime: float) -> list[FirstTry]:
    """Return today's first tries, as `listed` does."""
    return listed(store, today(store, clock, uptime) or "")


def listed(store: Store, day: str) -> list[FirstTry]:
    """Return a day's first tries: the best first, and between equals the earlier. Hidden names are left out."""
    shown = [first for first in store.daily.first_tries(day).values() if store.names.shown_name(first.name)]
    return sorted(shown, key=_standing)


def place_on(board: list[FirstTry], first: FirstTry) -> int:
    """Return a try's place on the board. Equal tries share a place."""
    return 1 + len([other for other in board if _standing(other) < _standing(first)])


def _standing(first: FirstTry) -> tuple[float, float]:
    """Fewer points given away stand higher, and then more points at the table. Tries without a score come last."""
    return (inf if first.given_away is None else first.given_away, inf if first.points is None else -first.points)


def _was_misdated(day: Day, clock: WallClock, uptime: float) -> bool:
    """Whether the day's date differs only because the clock has been set since: by this clock, it was in use today."""
    if not day.date or day.boot != clock.boot() or not clock.source():
        return False
    if clock.source() is not TimeSource.OWNER and _date(clock) > day.date:  # A laptop that has slept looks like this.
        return False
    return _date(clock, seconds_ago=uptime - day.uptime) == _date(clock)


def _carried_on(day: Day, boot: str, uptime: float) -> Day | None:
    """Return the day with its age brought up to now, or None if it ended when the box was switched off."""
    if boot == day.boot and uptime >= day.uptime:
        return day._replace(uptime=uptime, age=day.age + uptime - day.uptime)
    if day.age >= _WORKING_DAY or day.boots >= _MOST_BOOTS:
        return None
    return day._replace(boot=boot, uptime=uptime, age=day.age + uptime, boots=day.boots + 1)


def _date(clock: WallClock, seconds_ago: float = 0) -> str:
    return (datetime.fromtimestamp(clock.now() - seconds_ago) - _NIGHT).date().isoformat() if clock.source() else ""


class Challenge:
    """This is one day's challenge. A try is not saved as a game: the store keeps its moves, and then its score."""

    def __init__(self, store: Store, thinker: Thinking, day: str) -> None:
        self.day = day
        self._store = store
        self._judge = Judge(thinker)
        self._scoring: dict[FirstTry, VerdictRequest] = {}

    @property
    def board(self) -> list[FirstTry]:
        return listed(self._store, self.day)

    def first_try(self, name: str) -> FirstTry | None:
        return self._store.daily.first_tries(self.day).get(name_key(self._store.names.new_name(name)))

    def would_count(self, name: str) -> bool:
        """Whether playing under this name would begin its first try, or go on with it."""
        if first := self.first_try(name):
            return first.points is None and self._game_so_far(first) is not None
        return bool(name_key(name)) and len(self._store.daily.first_tries(self.day)) < MAX_TRIES

    def deal_for(self, name: str, clock: WallClock) -> Table:
        """Return the table for a try. A first try is saved before a card is seen, and goes on where it was left."""
        if self.would_count(name):
            first = self.first_try(name) or self._begin(name, clock)
            game = game_after(self.day, first.moves or "")
            table = Table(new_match(players_with(name), game), save=partial(self._keep_moves, first))
        else:
            table = unsaved_table(new_match(players_with(name), game_of(self.day)))
        self._judge.follow(table)
        return table

    def verdict_on(self, game: Game) -> VerdictRequest:
        return VerdictRequest(self._judge, game, SEAT)

    def ask_for_scores(self) -> None:
        """Have the finished tries judged that have no score yet, perhaps because the power failed first."""
        for first in self._store.daily.first_tries(self.day).values():
            if first.points is not None and (game := self._game_so_far(first)):
                self._scoring[first] = self.verdict_on(game)

    def collect_scores(self) -> None:
        """Save the scores that have been worked out."""
        for first, request in list(self._scoring.items()):
            if request.progress() is Progress.DONE:
                del self._scoring[first]
                self._store.daily.note_try(self.day, first._replace(given_away=request.verdict.given_away, moves=None))

    def _begin(self, name: str, clock: WallClock) -> FirstTry:
        latest = max((first.began for first in self._store.daily.first_tries(self.day).values()), default=0)
        first = FirstTry(max(latest + 1, int(clock.now()) if clock.source() else 0), name, moves="")
        self._store.daily.note_try(self.day, first)
        return first

    def _keep_moves(self, first: FirstTry, match: Match) -> None:
        """Save the try whenever a move of the guest has been answered, and so can no longer be taken back."""
        game = match.game
        assert isinstance(game, Game)
        first = first._replace(moves=written_moves(game))
        if game.over:
            self._store.daily.note_try(self.day, first._replace(points=game.sheet.totals[SEAT]))
            self.ask_for_scores()
        elif [move.seat == SEAT for move in game.moves[-2:]] == [True, False]:
            self._store.daily.note_try(self.day, first)

    def _game_so_far(self, first: FirstTry) -> Game | None:
        """Return None if the try's moves are not kept, or were made with other cards."""
        try:
            return None if first.moves is None else game_after(self.day, first.moves)
        except ValueError:
            return None

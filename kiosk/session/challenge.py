"""The daily challenge: which day it is, whose try counts, and each try's score.

A try's *score* is the points that its moves gave away, as the judge finds them. Its *points* are those that it made at
the table, and only break ties.

A box that does not know the date cannot tell how long it was off, only how long it was on. A day's *age* is the time
for which the box has been on during it. If the box restarts when the day is six hours old or more, that is taken for a
new morning; if sooner, for a power cut. Throughout, `uptime` is the seconds since the boot.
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
_MOST_BOOTS = 2  # Without this limit, a box that is on for an hour at a time would keep one challenge for a week.
_NOTED_EVERY = _HOUR / 4  # A shorter boot is never saved, so it does not count towards the limit above.
_NIGHT = timedelta(hours=4)  # The small hours belong to the evening before.


def today(store: Store, clock: WallClock, uptime: float) -> str | None:
    """Return the id of today's challenge, or None if the date is unknown and a new day has yet to be begun."""
    date = _date(clock)
    last = store.daily.day
    if last and date and last.date == date:
        return last.id
    if date and (played_id := store.daily.id_played_on(date)):
        return played_id  # The clock was wrong for a while, or a merge has brought today's tries.
    if last and store.daily.first_tries(last.id) and _was_misdated(last, clock, uptime):
        return last.id
    running = _aged_to_now(last, clock.boot(), uptime) if last else None
    if running and running.age < _WHOLE_DAY and not (date and running.date):
        return running.id
    return date or None


def begin_today(store: Store, clock: WallClock, uptime: float, random: Random) -> str:
    """Return the id of today's challenge, and save it. If its date was unknown or wrong, that is put right."""
    id = today(store, clock, uptime) or f"{UNDATED}{random.getrandbits(48):012x}"
    date = _date(clock)
    last = store.daily.day
    running = _aged_to_now(last, clock.boot(), uptime) if last else None
    if last is None or last.id != id:
        # On a box that has stayed on, the new day began when the last one was 24 hours old. Otherwise, at the boot.
        age = running.age if running and running.age >= _WHOLE_DAY else uptime
        store.daily.note_day(Day(id, date, clock.boot(), uptime, age % _WHOLE_DAY))
    elif date and date != last.date:
        store.daily.note_day(last._replace(date=date))
    return id


def note_the_hours(store: Store, clock: WallClock, uptime: float) -> None:
    """Save the day's age every quarter of an hour, until it is six hours. Call it on every pass of the loop."""
    last = store.daily.day
    if last is None or last.age >= _WORKING_DAY:
        return
    running = _aged_to_now(last, clock.boot(), uptime)
    if running and running.age >= min(last.age + _NOTED_EVERY, _WORKING_DAY):
        date = _date(clock)
        date_has_changed = date and last.date and date != last.date
        if not date_has_changed:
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
    """Whether the day is really today, and was saved with another date only because the clock was wrong then.

    That is so if the moment at which it was last saved, counted back from the present time, falls on today's date.
    """
    if not day.date or day.boot != clock.boot() or not _date(clock):
        return False
    # `uptime` stands still while a laptop sleeps, so a later date is a correction only if the owner set it by hand.
    if _date(clock) > day.date and clock.source() is not TimeSource.OWNER:
        return False
    return _date(clock, seconds_ago=uptime - day.uptime) == _date(clock)


def _aged_to_now(day: Day, boot: str, uptime: float) -> Day | None:
    """Return the day with its age brought up to now, or None if it ended when the box was switched off."""
    if boot == day.boot and uptime >= day.uptime:
        return day._replace(uptime=uptime, age=day.age + uptime - day.uptime)
    if day.age >= _WORKING_DAY or day.boots >= _MOST_BOOTS:
        return None
    return day._replace(boot=boot, uptime=uptime, age=day.age + uptime, boots=day.boots + 1)


def _date(clock: WallClock, seconds_ago: float = 0) -> str:
    """Return the date as the challenge counts it, or "" if the clock has not been set."""
    return (datetime.fromtimestamp(clock.now() - seconds_ago) - _NIGHT).date().isoformat() if clock.source() else ""


def _guest_was_just_answered(game: Game) -> bool:
    """Whether the last move is an opponent's, and the one before it the guest's."""
    return game.revision >= 2 and game.moves[-2].seat == SEAT and game.moves[-1].seat != SEAT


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
        """Return the first try under this name, or under the one that the owner has changed it to."""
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
        """Save a new first try. It counts as begun after all the others, even if the clock is unset or wrong."""
        latest = max((first.began for first in self._store.daily.first_tries(self.day).values()), default=0)
        first = FirstTry(max(latest + 1, int(clock.now()) if clock.source() else 0), name, moves="")
        self._store.daily.note_try(self.day, first)
        return first

    def _keep_moves(self, first: FirstTry, match: Match) -> None:
        """Save the try at its end, and whenever an opponent has moved after the guest, who then cannot take back."""
        game = match.game
        assert isinstance(game, Game)
        first = first._replace(moves=written_moves(game))
        if game.over:
            self._store.daily.note_try(self.day, first._replace(points=game.sheet.totals[SEAT]))
            self.ask_for_scores()
        elif _guest_was_just_answered(game):
            self._store.daily.note_try(self.day, first)

    def _game_so_far(self, first: FirstTry) -> Game | None:
        """Return the try's game as it was last saved, or None if its moves are not kept or do not fit the cards."""
        try:
            return None if first.moves is None else game_after(self.day, first.moves)
        except ValueError:
            return None

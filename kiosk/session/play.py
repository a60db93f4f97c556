"""The life of the guests' game, whichever screen is on top: start, resume, leave, the computer's turns and faults."""

from math import inf
from random import Random
from typing import Protocol

from kiosk.bots.thinking import Thinking
from kiosk.game import Bid, DealScored, Game, Match, Play, Tally, TrickTaken
from kiosk.session.opponents import Opponents
from kiosk.session.phones import Phones
from kiosk.session.table import Moment, Table
from kiosk.session.take_back import may_take_back_freely
from kiosk.storage import Store

# Seconds that people on phones get to take these in, when the box has no animation to set the pace.
_READING: dict[type, float] = {TrickTaken: 1.6, DealScored: 6.0}
SECOND_THOUGHTS = 1.6  # Seconds after a person's move in which no computer player ends their free take-back.


class _Parts(Protocol):
    @property
    def store(self) -> Store: ...
    @property
    def thinker(self) -> Thinking: ...
    @property
    def random(self) -> Random: ...
    @property
    def phones(self) -> Phones | None: ...


class GameRunner:
    def __init__(self, parts: _Parts) -> None:
        self.parts = parts
        self.table: Table | None = None  # None between games, and in a game with real cards.
        self.resuming: str | None = None  # A saved game that has been opened but not yet drawn.
        self.wakes_at = inf
        self._open: str | None = None  # The id of the game that guests are at.
        self._opponents: Opponents | None = None
        self._reading = self._second_thoughts = 0.0
        self._moved_at: float | None = None  # None until `advance` has seen the last move.
        self._last_fault: tuple[str, Game | Tally] | None = None

    def start(self, match: Match) -> Match:
        """Begin a new game. An unfinished one is put aside."""
        self._drop_if_not_begun()
        self.parts.store.save(match)
        return self._sit_down(match)

    def resume(self, match: Match) -> Match:
        """Go back to the game on the table, or to one that was put aside."""
        store = self.parts.store
        if store.current is None or store.current.id != match.id:
            self._drop_if_not_begun()
            match = store.take_up(match.id)
        store.resuming(match.id)
        self.resuming = match.id
        return self._sit_down(match)

    def drawn(self) -> None:
        """A frame has been shown, so a resumed game does not crash the program."""
        if self.resuming:
            self.parts.store.resumed(self.resuming)
            self.resuming = None

    def leave(self) -> None:
        """The guests get up. Their game stays on the table, to be continued."""
        if self._open:
            self._drop_if_not_begun()
        self._open = self.resuming = None
        self.play_at(None)

    def put_aside(self) -> None:
        """Clear the table for the next guests."""
        self.leave()
        self._drop_if_not_begun()
        self.parts.store.put_aside()

    def count_fault(self) -> bool:
        """Showing the game has failed. Twice with no move between takes it out of play, and returns True."""
        match = self.parts.store.current
        if match is None or not match.begun:
            return False
        again = self._last_fault == (match.id, match.game)
        self._last_fault = None if again else (match.id, match.game)
        if again:
            self.parts.store.give_up(match.id)
        return again

    def play_at(self, table: Table | None) -> None:
        """From now on the computer players sit at this table."""
        if self._opponents:
            self._opponents.stop()
        self.table, self.wakes_at, self._moved_at = table, inf, None
        self._reading = self._second_thoughts = 0.0
        self._opponents = Opponents(table, self.parts.thinker, self.parts.random) if table else None
        if table:
            table.listen(self._note_move)

    def hurry(self) -> None:
        if self._opponents:
            self._opponents.hurry()

    def advance(self, now: float, pace: float, at_rest_since: float | None) -> bool:
        """As `Opponents.advance`. With None for `at_rest_since` the table is covered: it pauses, unless phones play."""
        self.wakes_at = inf
        if self.table is None or self._opponents is None or self.table.question:
            return False
        if self._moved_at is None:
            self._moved_at = now
        if at_rest_since is None:
            if not any(self.table.match.phones):
                return False
            at_rest_since = self._moved_at + self._reading * pace
        again = self._opponents.advance(now, pace, at_rest_since, self._moved_at + self._second_thoughts * pace)
        self.wakes_at = self._opponents.wakes_at
        return again

    def phones_switched(self) -> None:
        if self.table:
            self._do_without_phones(self.table)

    def _do_without_phones(self, table: Table) -> None:
        """If they have been switched off since the game began, their hands come back to the screen."""
        if self.parts.phones is None:
            for seat in table.match.people:
                if table.match.phones[seat]:
                    table.set_phone(seat, "")

    def _sit_down(self, match: Match) -> Match:
        self.play_at(None)
        self._open = match.id
        if isinstance(match.game, Tally):
            return match
        table = Table(match, self.parts.store.save)
        self._do_without_phones(table)
        self.play_at(table)
        return table.match

    def _note_move(self, moments: tuple[Moment, ...]) -> None:
        self._reading, self._moved_at = sum(_READING.get(type(moment.event), 0) for moment in moments), None
        assert self.table
        move = moments[0].event
        free = isinstance(move, Bid | Play) and may_take_back_freely(self.table.match, move.seat)
        self._second_thoughts = SECOND_THOUGHTS if free else 0.0

    def _drop_if_not_begun(self) -> None:
        """Games that passers-by only opened would bury the real ones in the list of unfinished games."""
        store = self.parts.store
        if store.current and not store.current.begun:
            store.discard(store.current.id)

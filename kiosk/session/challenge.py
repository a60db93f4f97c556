"""One day's challenge: its par, whose try counts, and the table for a try. A try is never saved as a game."""

from concurrent.futures import Future
from functools import partial

from kiosk.bots.thinking import Thinking
from kiosk.game import Game, Match, name_key
from kiosk.game.challenge import SEAT, game_of, players_with, points_in
from kiosk.session.table import Table, new_match
from kiosk.storage import Store
from kiosk.storage.clock import WallClock
from kiosk.storage.journal.challenges import MAX_TRIES, FirstTry


class Challenge:
    def __init__(self, store: Store, day: str) -> None:
        self._store, self.day = store, day
        self._asked: Future[Game | None] | None = None

    @property
    def par(self) -> tuple[int, ...]:
        """What `master` made in each deal. Empty until that is known."""
        return self._store.par(self.day)

    @property
    def par_failed(self) -> bool:
        return self._asked is not None and self._asked.done() and self._asked.result() is None

    def work_out_par(self, thinker: Thinking) -> None:
        """Unless it is stored or under way. No lesser player stands in: after a fault it stays unknown."""
        if not self.par and (self._asked is None or self.par_failed):
            self._asked = thinker.ask_par(game_of(self.day), SEAT)
            self._asked.add_done_callback(self._keep_par)

    @property
    def board(self) -> list[FirstTry]:
        """The best first, and between equals the earlier. Unfinished tries come last, and hidden names not at all."""
        shown = [first for first in self._store.first_tries(self.day).values() if self._store.shown_name(first.name)]
        return sorted(shown, key=lambda first: (first.points is None, -(first.points or 0)))

    def first_try(self, name: str) -> FirstTry | None:
        return self._store.first_tries(self.day).get(name_key(self._store.new_name(name)))

    def would_count(self, name: str) -> bool:
        return bool(name_key(name)) and not self.first_try(name) and len(self._store.first_tries(self.day)) < MAX_TRIES

    def deal_for(self, name: str, clock: WallClock) -> Table:
        """A first try is written down now, before a card is seen, and again with its last card."""
        match = new_match(players_with(name), game_of(self.day))
        if not self.would_count(name):
            return Table(match, save=lambda match: None)
        latest = max((first.began for first in self._store.first_tries(self.day).values()), default=0)
        first = FirstTry(max(latest + 1, int(clock.now()) if clock.source() else 0), name)
        self._store.note_try(self.day, first)
        return Table(match, save=partial(self._keep_score, first))

    def _keep_score(self, first: FirstTry, match: Match) -> None:
        if match.over:
            self._store.note_try(self.day, first._replace(points=match.sheet.totals[SEAT]))

    def _keep_par(self, asked: Future[Game | None]) -> None:
        if (game := asked.result()) and not self.par:
            self._store.note_par(self.day, points_in(game))


def place_on(board: list[FirstTry], points: int) -> int:
    """Equal scores share a place."""
    return 1 + sum(first.points is not None and first.points > points for first in board)

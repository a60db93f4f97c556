"""What a table asks of the computer players and the coach."""

from concurrent.futures import Future
from typing import Protocol

from kiosk.bots.advice import Hint, Review
from kiosk.game import Game, Level, Move, SeatView


class Thinking(Protocol):
    """Every future gets a result, unless it is cancelled: then no more work goes into it."""

    def ask_move(self, view: SeatView, level: Level, seed: int) -> Future[Move]: ...

    def ask_hint(self, view: SeatView) -> Future[Hint | None]:
        """None means that the coach is unavailable."""

    def ask_review(self, game: Game, seat: int, *, deal: int | None = None) -> Future[Review | None]:
        """The mistakes of one deal, or the few costliest of the game. None means that the coach is unavailable."""

    def ask_par(self, game: Game, seat: int) -> Future[Game | None]:
        """The daily challenge as `master` ends it, with no time limit. None means that it is unavailable."""

    def close(self) -> None: ...

    @property
    def pid(self) -> int | None:
        """Of the process that thinks, while there is one."""

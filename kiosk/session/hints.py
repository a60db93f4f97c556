"""A hint that the box's screen or a phone has asked the coach for, and which is worked out in the background."""

from collections.abc import Callable
from concurrent.futures import Future

from kiosk.bots.advice import Hint
from kiosk.game import Mark, SeatView
from kiosk.session.table import Table

AskHint = Callable[[SeatView], Future[Hint | None]]


class HintRequest:
    """This is a hint that one seat has asked for. It is made from that seat's own view, and holds for one turn."""

    def __init__(self, table: Table, seat: int, ask: AskHint) -> None:
        self.phone = table.match.phones[seat]  # The digest of the phone that asked, or "" for the screen.
        self.answered = False
        self.hint: Hint | None = None  # It stays None if the coach could not be reached.
        self._table = table
        self._seat = seat
        self._revision = table.revision  # It rises with every move and take-back.
        self._answer = ask(table.view(seat))

    @property
    def failed(self) -> bool:
        return self.answered and self.hint is None

    def still_applies(self, table: Table | None) -> bool:
        """Whether it is the same turn at the same table, and the seat is still played on the same phone or screen."""
        if table is not self._table:
            return False
        return table.revision == self._revision and table.match.phones[self._seat] == self.phone

    def cancel(self) -> None:
        self._answer.cancel()

    def collect(self) -> bool:
        """Take the coach's answer, and return True if it is new.

        The game is marked as played with hints before one can be seen, for from then on it is not rated.
        """
        if self.answered or not self._answer.done():
            return False
        self.answered = True
        self.hint = self._answer.result()
        if self.hint:
            self._table.mark(Mark.HINTS)
        return True

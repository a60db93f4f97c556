"""The coach's hint for the phone whose turn it is, in the box's own sentences."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future

from kiosk.bots.advice import Hint
from kiosk.game import Bid, Mark, SeatView
from kiosk.i18n import LANGUAGES, _, speaking
from kiosk.session.table import Table
from kiosk.text.coach import with_chance
from kiosk.web.messages import Json

AskHint = Callable[[SeatView], Future[Hint | None]]


class PhoneHint:
    """It belongs to one turn, and to the phone that asked."""

    def __init__(self, table: Table, seat: int, ask: AskHint) -> None:
        self.digest = table.match.phones[seat]
        self.ready = False
        self._table, self._seat, self._revision = table, seat, table.revision
        self._answer = ask(table.view(seat))

    @property
    def failed(self) -> bool:
        return self.ready and self._answer.result() is None

    def fits(self, table: Table | None) -> bool:
        if table is not self._table:
            return False
        return table.revision == self._revision and table.match.phones[self._seat] == self.digest

    def forget(self) -> None:
        self._answer.cancel()

    def arrived(self) -> bool:
        """True the first time that the answer is there. The game is marked before the phone can see it."""
        if self.ready or not self._answer.done():
            return False
        self.ready = True
        if not self.failed:
            self._table.mark(Mark.HINTS)
        return True

    def view(self, names: Mapping[str, tuple[str, ...]]) -> Json:
        """With no words, the coach is still thinking; with no move, the coach is away."""
        if not self.ready:
            return {}
        hint, words = self._answer.result(), {}
        for language in LANGUAGES:
            with speaking(language):
                away = _("The coach is away just now. Try again in a minute.")
                words[language] = with_chance(hint, names[language]) if hint else away
        move = hint and (hint.move.tricks if isinstance(hint.move, Bid) else str(hint.move.card))
        return {"words": words, "move": move}

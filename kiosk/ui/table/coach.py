"""A hint for the person whose turn it is, made from their own seat view."""

from concurrent.futures import Future
from functools import partial

from kiosk.bots.advice import Hint
from kiosk.game import Mark
from kiosk.i18n import _
from kiosk.session.table import Table
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Confirm


class Coach:
    def __init__(self, host: Host, table: Table) -> None:
        self.hint: Hint | None = None
        self._host = host
        self._table = table
        self._answer: Future[Hint | None] | None = None

    @property
    def thinking(self) -> bool:
        return self._answer is not None

    def ask(self, seat: int) -> None:
        """Where somebody's rating is at stake, the first hint has to be confirmed."""
        consult = partial(self._consult, seat)
        if self.thinking or not self._table.match.rating_at_stake:
            consult()
        else:
            title, body = lambda: _("Take a hint?"), lambda: _("The game will then not be rated.")
            self._host.push(Confirm(self._host, title, body, lambda: _("Hint"), consult, for_good=True))

    def _consult(self, seat: int) -> None:
        if self._answer is None and self.hint is None:
            self._answer = self._host.parts.thinker.ask_hint(self._table.view(seat))

    def forget(self) -> None:
        if self._answer:
            self._answer.cancel()
        self.hint = self._answer = None

    def arrived(self) -> Hint | None:
        """The hint, the first time that it is ready."""
        if self._answer is None or not self._answer.done():
            return None
        self.hint, self._answer = self._answer.result(), None
        if self.hint:
            self._table.mark(Mark.HINTS)
        else:
            self._host.toast(_("The coach is away just now. Try again in a minute."))
        return self.hint

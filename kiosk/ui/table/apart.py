"""A table of its own for one guest. The runner, the store and the phones never hear of its game."""

from kiosk.session.opponents import Opponents
from kiosk.session.phones import Pause
from kiosk.session.table import Table
from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Host
from kiosk.ui.table.screen import TableScreen


class TableApart(TableScreen):
    pause = Pause.PAUSED
    recorded = False

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table, fresh=True)
        self._opponents = Opponents(table, self.parts.thinker, self.parts.random)

    @property
    def table_at_rest_since(self) -> float | None:
        """The runner's table is not on show."""
        return None

    def update(self) -> None:
        super().update()
        while self.host.screens[-1] is self and self._let_the_computer_move():
            super().update()

    def draw(self, page: Page) -> None:
        super().draw(page)
        page.wake_at(self._opponents.wakes_at)

    def covered(self) -> None:
        super().covered()
        self._opponents.stop()

    def _let_the_computer_move(self) -> bool:
        return self._opponents.advance(self.host.now, self.host.pace, self._at_rest_since)

    def _hurry(self) -> None:
        self._opponents.hurry()

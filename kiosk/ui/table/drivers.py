"""The kinds of game that a `TableScreen` can show. Each has a driver, which the screen takes as an argument."""

from kiosk.game import GameOver, Match, Move
from kiosk.session.opponents import Opponents
from kiosk.session.phones import Pause
from kiosk.session.table import Table
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Host
from kiosk.ui.table.deal_end import DealEnd
from kiosk.ui.table.playback import TableFrame


class Driver:
    """A driver holds a table, runs its computer players, and decides what comes after a deal."""

    offers_help = True  # Guests may ask for hints, and take back a move that has been answered.
    animals_talk = True
    uses_notice = False  # Whether `draw` puts a button in the layout's `notice`.
    trump_from = 1  # The first deal in which the trump's sign is shown.
    bids_from = 1  # The same for the sum of the bids.

    # `TableScreen` copies these three. `Screen` explains them.
    pause = Pause.PAUSED
    patience = 1.0
    way_out = ""

    def __init__(self, host: Host, table: Table) -> None:
        self.host = host
        self.table = table

    @property
    def saved_match(self) -> Match | None:
        """The match, if it is the guests' game that the store keeps."""
        return None

    @property
    def note(self) -> str:
        """What to tell a lone guest on their turn, in place of the usual prompt."""
        return ""

    @property
    def advised(self) -> Move | None:
        """The move that the note asks for."""
        return None

    def advance(self, at_rest_since: float) -> bool:
        """Let a computer player move, as `Opponents.advance` does."""
        return False

    def hurry(self) -> None:
        """Skip the pause before the computer's next move."""

    def covered(self) -> None:
        """React when another screen has covered the table."""

    def draw(self, page: Page) -> None:
        """Draw what this kind of game adds to the table."""

    def show_result(self, ending: TableFrame) -> None:
        """Open the screen that follows the end of a deal or of the game."""
        match = self.table.match
        if isinstance(ending.event, GameOver):
            self.host.open(routes.Result(match))
        else:
            self.host.push(DealEnd(self.host, ending, match, afterword=""))


class SavedGame(Driver):
    """The driver of the guests' own game. `host.runner` moves its computer players, whichever screen is on top."""

    pause = Pause.NONE

    @property
    def saved_match(self) -> Match:
        return self.table.match

    def hurry(self) -> None:
        self.host.runner.hurry()


class UnsavedGame(Driver):
    """The driver of a lone guest's game outside `host.runner` and the phones. It pauses under another screen."""

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self._opponents = Opponents(table, host.parts.thinker, host.parts.random)

    def advance(self, at_rest_since: float) -> bool:
        return self._opponents.advance(self.host.now, self.host.pace, at_rest_since)

    def hurry(self) -> None:
        self._opponents.hurry()

    def covered(self) -> None:
        self._opponents.stop()

    def draw(self, page: Page) -> None:
        page.wake_at(self._opponents.wakes_at)

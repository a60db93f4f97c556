"""The owner's list of past games, in which a touch voids one or counts it again."""

from functools import partial

from kiosk.i18n import N_, _
from kiosk.storage import Finished
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.records.past_games import PastGames, fetch
from kiosk.ui.screen import Host

# By whether the game is to be void: the question, what it means, and the answer.
_WORDS = {
    True: (
        N_("Void game No. {number}?"),
        N_("It stays in the list, and leaves the leaderboards and the ratings. You can undo this here."),
        N_("Void it"),
    ),
    False: (
        N_("Count game No. {number} again?"),
        N_("It will count just as it did before it was voided."),
        N_("Count it"),
    ),
}


class Voiding(OwnerScreen, PastGames):
    title = N_("Touch a game to void it")

    def __init__(self, host: Host) -> None:
        super().__init__(host, fetch(host.parts, 0))

    def update(self) -> None:
        PastGames.update(self)
        super().update()

    def pick(self, game: Finished) -> None:
        question, body, answer = _WORDS[not game.void]

        def title() -> str:
            return _(question).format(number=game.number)

        self.host.push(OwnerConfirm(self.host, title, partial(_, body), partial(_, answer), partial(self._turn, game)))

    def _turn(self, game: Finished) -> None:
        if not self.parts.store.results.void(game, not game.void):
            self.host.toast(_("An update is on trial. Try again in a minute."))
        self.read_again()

"""The owner's lists of unfinished games: those that wait, and those taken out of play because they crashed."""

from kiosk.game import Match
from kiosk.i18n import _
from kiosk.ui.kit.page import Page
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.records.unfinished import UnfinishedScreen


class WaitingGames(OwnerScreen, UnfinishedScreen):
    question = OwnerConfirm
    may_discard = True


class FailedGames(WaitingGames):
    def draw_page(self, page: Page) -> None:
        advice = _("These games crashed. Touch one to give it back to its players.")
        self.draw_list(page, _("Games out of play"), self.parts.store.games.failed, _("Bring back"), advice)

    def pick(self, match: Match) -> None:
        self.parts.store.games.bring_back(match.id)
        self.host.toast(_("The game is under “Unfinished games” again."))
        self.host.guard()

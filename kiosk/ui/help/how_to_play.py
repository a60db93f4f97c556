"""The "How to play" screen, a small picture book of the rules that the lesson leaves out."""

from functools import partial

from kiosk.game import Special
from kiosk.i18n import N_, _
from kiosk.text.table import WORDING
from kiosk.ui import routes
from kiosk.ui.help import pictures
from kiosk.ui.help.pictures import NEXT, PREVIOUS, HelpPage, draw_dots, draw_help_page
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import PRIMARY
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host, Screen

HELP_PAGES = (
    HelpPage(
        N_("Which card may I play?"),
        N_("Follow suit, or else play a trump. The first bidder leads,\nand that role moves clockwise with each deal."),
        pictures.free_choices,
    ),
    HelpPage(
        N_("Settling up"),
        N_(
            "In the classic game, a bid earns relative points. When everyone has paid\n"
            "or been paid the difference, you are left with your absolute points."
        ),
        pictures.settling_up,
    ),
    HelpPage(
        N_("Up, then down"),
        N_(
            "The classic game is 16 deals: from one card up to eight, and down again.\n"
            "In the ninth, everyone bids before seeing their cards."
        ),
        pictures.up_and_down,
    ),
    HelpPage(
        N_("The traditional game, for four"),
        N_(
            "36 cards, and the trump changes. A made pass earns 5, and the bids\n"
            "must not add up to the tricks. Nobody settles up: you keep what you earn."
        ),
        pictures.traditional_game,
    ),
    HelpPage(
        N_("House rules"),
        N_("In the classic game they are off unless you choose them.\n“Backyard” is paid pass and hook together."),
        pictures.house_rules,
    ),
    HelpPage(
        WORDING[Special.NO_TRUMP].title,
        N_("A house rule: an extra deal for each player, in which no suit is trump.\nBids and points are as usual."),
        pictures.no_trump,
    ),
    HelpPage(
        WORDING[Special.MISERE].title,
        N_(
            "A house rule: an extra deal for each player, with no bids.\n"
            "Trumps are as usual. Each trick costs 10, so take as few as you can."
        ),
        partial(pictures.without_bids, Special.MISERE),
    ),
    HelpPage(
        WORDING[Special.GOLDEN].title,
        N_(
            "A house rule: an extra deal for each player, with no bids.\n"
            "Trumps are as usual. Each trick earns 20, so take as many as you can."
        ),
        partial(pictures.without_bids, Special.GOLDEN),
    ),
    HelpPage(
        N_("Fair play"),
        N_("Computer players never see your cards.\nThey share nothing with each other, and never team up."),
        pictures.fair_play,
    ),
)


class HowToPlayScreen(Screen):
    """Shows one page of the rules at a time. The first page offers the lesson, unless a game is being played."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._index = 0

    def draw(self, page: Page) -> None:
        draw_help_page(page, HELP_PAGES[self._index], self.back)
        draw_dots(page, self._index, len(HELP_PAGES))
        if self._index:
            button(page, "previous", PREVIOUS, _("Previous page"), partial(self._turn, -1), icon="back")
        elif not any(screen.match or screen.way_out for screen in self.host.screens):
            button(page, "teach", PREVIOUS, _("Teach me"), partial(self.host.open, routes.Lesson()), icon="teach")
        if self._index < len(HELP_PAGES) - 1:
            button(page, "next", NEXT, _("Next page"), partial(self._turn, 1), icon="next", look=PRIMARY, default=True)
        else:
            button(page, "done", NEXT, _("Got it"), self.back, icon="check", look=PRIMARY, default=True)

    def _turn(self, step: int) -> None:
        self._index += step
        self.host.cue("tap")
        if self._index == 0:
            self.focus = None
        if self._index in (0, len(HELP_PAGES) - 1):
            self.host.guard()  # The same button now leaves the book.

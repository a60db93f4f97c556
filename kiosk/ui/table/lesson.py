"""The lesson is a short game whose first cards are chosen so that each rule comes up in turn."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from kiosk.game import Card, Game, Level, Mark, Match, Player, Rules, SeatView
from kiosk.i18n import N_, _
from kiosk.session.table import Table, new_match
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button
from kiosk.ui.screen import Host
from kiosk.ui.table.drivers import SavedGame
from kiosk.ui.table.layout import NOTICE

_PUPIL = 0
_OPENER = 1
_FIRST_DEALS = (  # The pupil's hand, then the left and the right player's.
    ("AD", "9C", "TC"),
    ("AH 9S", "9H TS", "QH KH"),  # The right player can only lead a heart.
    ("AD 9H 9C", "JH QC TS", "KH AC JS"),
    ("JD 9C TC 9H", "JS QS KS AS", "9S TS QC KH"),  # The left player can only lead a spade.
)


class Remark(NamedTuple):
    """A remark is one thing that the lesson says, with the deals and the position in which it is due."""

    deals: range
    due: Callable[[SeatView], object]  # Asked on the pupil's turn.
    text: str


def _bidding(view: SeatView) -> bool:
    return view.deal.bidding


def _playing(view: SeatView) -> bool:
    return not view.deal.bidding


def _restricted(view: SeatView, follows: bool) -> bool:
    """Whether some cards are barred because the pupil must follow suit or, without `follows`, must trump."""
    legal = view.legal_cards
    return 0 < len(legal) < len(view.hand) and (legal[0].suit is view.deal.trick.cards[0].suit) == follows


def _has_enough(view: SeatView) -> bool:
    return len(view.hand) > 1 and 0 < view.deal.taken[view.seat] == view.deal.bids[view.seat]


# One is said on each of the pupil's turns, the first that is due, and it stays until they have moved.
REMARKS = (
    Remark(
        range(1, 2),
        _bidding,
        N_("Say how many tricks you will take. Diamonds are trumps and beat the rest, so your ace cannot lose: bid 1."),
    ),
    Remark(
        range(1, 2),
        _playing,
        N_("Everyone plays a card, and the best one takes the trick. Tap your card to lift it, and again to play it."),
    ),
    Remark(
        range(2, 3),
        _bidding,
        N_("Two cards now. An ace usually takes a trick, and a nine hardly ever does. How many will you take?"),
    ),
    Remark(
        range(2, 6),
        partial(_restricted, follows=True),
        N_("You must follow suit: play the same suit as the first card. The highest card of that suit wins."),
    ),
    Remark(
        range(3, 4),
        _bidding,
        N_("Be exact. Bid 1 and take 1: you earn 10. Take 2: only 2. Take none: minus 10. Then you all settle up."),
    ),
    Remark(
        range(2, 6),
        _has_enough,
        N_("You have the tricks you bid. One more, and each is worth 1 point instead of 10. Now try to lose!"),
    ),
    Remark(
        range(4, 6),
        partial(_restricted, follows=False),
        N_("You have no card of the suit led, so you must play a trump, whether you want the trick or not."),
    ),
    Remark(
        range(5, 6),
        _bidding,
        N_("You settle up with each rival: the less they earn, the better for you. So spoiling their bids pays too."),
    ),
    Remark(
        range(6, 7),
        _bidding,
        N_("This is the blind deal: everyone bids before seeing their cards. Falling short costs most, so bid low."),
    ),
    Remark(
        range(6, 7),
        _playing,
        N_("That is the whole game. From here the hands shrink, and the highest score wins. Good luck!"),
    ),
)


def guided_game(random: Random) -> Match:
    """Return a new lesson: the chosen deals, and then shuffled ones."""
    rules = Rules(short=True)
    chosen = [[map(Card.parse, hand.split()) for hand in deal] for deal in _FIRST_DEALS]
    rest = Game.shuffled(rules, random).hands[len(chosen) :]
    players = (Player(), Player(level=Level.NOVICE), Player(level=Level.NOVICE))
    return new_match(players, Game.start(rules, _OPENER, [*chosen, *rest])).marked(Mark.LESSON)


class LessonGame(SavedGame):
    """This drives the guided game, in which the pupil is told each rule as it comes up."""

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self.remark: Remark | None = None
        self._unsaid = list(REMARKS)
        self._said_at = -1  # The revision that `remark` belongs to.

    @property
    def note(self) -> str:
        return _(self.remark.text) if self.remark else ""

    def follow(self, deal_number: int, solo: int | None, awaited: SeatView | None) -> None:
        if awaited is None or solo != _PUPIL:
            self.remark = None
        elif self._said_at != self.table.revision:
            self._said_at = self.table.revision
            due = (remark for remark in self._unsaid if deal_number in remark.deals and remark.due(awaited))
            self.remark = next(due, None)
            self._unsaid = [remark for remark in self._unsaid if remark != self.remark]
        teaching = self.remark or any(deal_number < remark.deals.stop for remark in self._unsaid)
        self.pupil = solo if teaching else None

    def draw(self, page: Page) -> None:
        if self.pupil is not None and not self.host.parts.store.health.trouble:  # Its warning takes the same place.
            button(page, "leave-lesson", NOTICE, _("End the lesson"), self._leave, size=16)

    def _leave(self) -> None:
        self.remark = self.pupil = None
        self._unsaid = []

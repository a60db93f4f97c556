"""A deal with all hands open: a row for each player, with the card that they have put to the trick at its end."""

from typing import NamedTuple

from kiosk.bots.advice import Mistake
from kiosk.game import Bid, Card, Deal, Hand, Line, Move, Play, Trick, clockwise_from, seat_after
from kiosk.i18n import _
from kiosk.text.names import Face, signed
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.kit.theme import (
    CORAL,
    CREAM,
    GLASS,
    GOLD,
    INK,
    LABEL,
    LIT_GLASS,
    MUTED,
    SMALL,
    TITLE,
    Colour,
    Finish,
    Type,
)
from kiosk.ui.paper.arithmetic import verdict
from kiosk.ui.table.layout import hand_order

_ROWS = Area(6, 59, 788, 294)
_SIZE = 0.6
_CARD = CARD_WIDTH * _SIZE, CARD_HEIGHT * _SIZE
_FIRST_CARD, _PITCH, _TRICK = 218, 61, 738  # The middles of cards.
_GAP = Finish((244, 236, 216, 16), 5, (244, 236, 216, 56))
_ALARM = Finish((190, 32, 36, 255), 13, (*CREAM, 255), 1.5)


class Position(NamedTuple):
    deal: Deal  # Just after `move`.
    move: Move | None
    hands: tuple[Hand, ...]  # As dealt.
    line: Line | None  # Once the deal is over.

    @property
    def trick(self) -> Trick:
        """A finished trick lies there until the next lead."""
        return self.deal.trick if self.deal.trick.cards or not self.deal.tricks else self.deal.tricks[-1]


def draw_open_hands(page: Page, position: Position, named: tuple[Face, ...], own: int, mistakes: list[Mistake]) -> None:
    """The row of the seat `own` is the lowest."""
    players = position.deal.players
    seats = clockwise_from(seat_after(own, 1, players), players)
    for seat, row in zip(seats, _ROWS.rows(players, 3), strict=True):
        moved = position.move is not None and position.move.seat == seat
        page.panel(row, LIT_GLASS if moved else GLASS)
        _draw_player(page, row, named[seat], position, seat)
        if position.line:
            _draw_score(page, row, position.line, seat)
        else:
            _draw_hand(page, row, position, seat, mistakes)
        wrong = moved and any(mistake.played == position.move for mistake in mistakes)
        _draw_move(page, (_TRICK, row.centre[1]), position, seat, wrong)


def draw_alarm(page: Page, centre: Point) -> None:
    """The mark of a mistake."""
    box = Area.around(centre, 26, 26)
    page.panel(box, _ALARM)
    page.text("!", box, LABEL.but(size=18))


def _draw_player(page: Page, row: Area, face: Face, position: Position, seat: int) -> None:
    bid, taken = position.deal.bids[seat], position.deal.taken[seat]
    page.text(face.name, Area(row.x + 10, row.y + 6, 168, 26), LABEL, "left")
    page.portrait(face.portrait, (row.x + 34, row.y + 62), 50)
    facts = [] if bid is None else [_("Bid: {bid}").format(bid=bid)]
    facts += [] if position.deal.bidding else [_("Taken: {tricks}").format(tricks=taken)]
    for index, fact in enumerate(facts):
        page.text(fact, Area(row.x + 68, row.y + 38 + 24 * index, 110, 24), SMALL.but(size=18), "left")


def _draw_hand(page: Page, row: Area, position: Position, seat: int, mistakes: list[Mistake]) -> None:
    """Every card keeps its place, so that the eye can follow it."""
    dealt = hand_order(position.hands[seat], position.hands[seat], position.deal.trump)
    places = {Play(seat, card): (_FIRST_CARD + index * _PITCH, row.centre[1]) for index, card in enumerate(dealt)}
    for play, centre in places.items():
        if play.card in position.deal.plays:
            page.panel(Area.around(centre, *_CARD), _GAP)
        else:
            page.card(play.card, centre, _SIZE)
            if any(mistake.played == play for mistake in mistakes):
                draw_alarm(page, (centre[0] + 14, centre[1] + 28))
    for mistake in mistakes:
        if mistake.played == position.move and isinstance(mistake.better, Play) and mistake.better in places:
            _draw_marked(page, mistake.better.card, places[mistake.better], GOLD, _("better"))


def _draw_score(page: Page, row: Area, line: Line, seat: int) -> None:
    bid, points = line.bids[seat], line.absolute[seat]
    if bid is not None:
        page.text(verdict(bid, line.taken[seat]), Area(230, row.y, 270, row.h), TITLE, "left")
    page.text(signed(points), Area(500, row.y, 130, row.h), Type("serif", 40, CORAL if points < 0 else CREAM), "right")


def _draw_move(page: Page, centre: Point, position: Position, seat: int, wrong: bool) -> None:
    """The seat's card in the trick, or before the first lead its bid."""
    trick, bid = position.trick, position.deal.bids[seat]
    card = trick.card_of(seat)
    if card and wrong:
        _draw_marked(page, card, centre, CORAL, _("mistake"))
    elif card and trick.complete and trick.winner == seat:
        _draw_marked(page, card, centre, CREAM, _("wins"))
    elif card:
        page.card(card, centre, _SIZE)
        if trick.leader == seat:
            _draw_label(page, centre, MUTED, _("led"))
    elif isinstance(position.move, Bid) and bid is not None:
        box = Area.around(centre, 64, 64)
        page.panel(box, Finish((*(CORAL if wrong else CREAM), 255), 32))
        page.text(str(bid), box, Type("serif", 36, INK))
        if wrong:
            _draw_label(page, centre, CORAL, _("mistake"))


def _draw_marked(page: Page, card: Card, centre: Point, colour: Colour, label: str) -> None:
    page.panel(Area.around(centre, _CARD[0] + 8, _CARD[1] + 8), Finish((*colour, 255), 8))
    page.card(card, centre, _SIZE)
    _draw_label(page, centre, colour, label)


def _draw_label(page: Page, card: Point, colour: Colour, label: str) -> None:
    style = Type("bold", 16, INK)
    box = Area.around((card[0], card[1] + 35), page.width_of(label, style) + 16, 22)
    page.panel(box, Finish((*colour, 255), 11, (*INK, 255)))
    page.text(label, box, style)

"""Draws a moment of a finished deal with all hands open: a row for each seat."""

from typing import NamedTuple

from kiosk.bots.verdict import JudgedMove
from kiosk.game import JOKER, Bid, Card, Deal, Hand, Line, Move, Play, Trick, clockwise_from, seat_after
from kiosk.i18n import _
from kiosk.text.names import Face, signed
from kiosk.text.table import CALLS, hand_order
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
from kiosk.ui.paper.arithmetic import outcome_words

_ROWS = Area(6, 59, 788, 294)
_CARD_SCALES = {3: 0.56, 4: 0.46}  # By the number of players.
_FIRST_CARD_X = 218  # The middle of a hand's first card.
_TRICK_X = 756  # The middle of a card that is in the trick.
_LABEL_DISTANCE = 70  # From the middle of a card in the trick to the middle of its label.
_PLAYED_CARD = Finish((244, 236, 216, 16), 5, (244, 236, 216, 56))
_ALARM = Finish((190, 32, 36, 255), 13, (*CREAM, 255), 1.5)


class Position(NamedTuple):
    """A deal just after one of its moves, with all the hands."""

    deal: Deal
    move: Move | None
    hands: tuple[Hand, ...]  # As dealt.
    line: Line | None  # Once the deal is over.

    @property
    def card_size(self) -> float:
        return _CARD_SCALES[self.deal.players]

    @property
    def trick(self) -> Trick:
        """The trick on show. A finished one stays until the next lead."""
        return self.deal.trick if self.deal.trick.cards or not self.deal.tricks else self.deal.tricks[-1]


def draw_open_hands(
    page: Page, position: Position, named: tuple[Face, ...], own: int, mistakes: list[JudgedMove]
) -> None:
    """Draw a row for each seat, with the seat `own` at the bottom."""
    page.use_pack(position.deal.pack)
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
        _draw_move(page, (_TRICK_X, row.centre[1]), position, seat, wrong)


def draw_alarm(page: Page, centre: Point) -> None:
    """Draw the mark of a mistake."""
    box = Area.around(centre, 26, 26)
    page.panel(box, _ALARM)
    page.text("!", box, LABEL.but(size=18))


def _draw_player(page: Page, row: Area, face: Face, position: Position, seat: int) -> None:
    bid = position.deal.bids[seat]
    taken = position.deal.taken[seat]
    lower = Area(row.x + 8, row.y + 28, 172, row.h - 30)
    page.text(face.name, Area(row.x + 10, row.y + 3, 168, 26), LABEL, "left")
    page.portrait(face.portrait, (lower.x + 26, lower.centre[1]), min(50, lower.h - 2))
    facts = [] if bid is None else [_("Bid: {bid}").format(bid=bid)]
    facts += [] if position.deal.bidding else [_("Taken: {tricks}").format(tricks=taken)]
    if lower.h >= 48:
        beside = Area.around((lower.x + 116, lower.centre[1]), 110, 48)
        style = SMALL.but(size=18)
    else:
        beside = Area(lower.x + 61, lower.y, 110, 38)
        style = SMALL
    for fact, box in zip(facts, beside.rows(2, 0), strict=False):
        page.text(fact, box, style, "left")


def _draw_hand(page: Page, row: Area, position: Position, seat: int, mistakes: list[JudgedMove]) -> None:
    """Draw a hand with gaps for the played cards, so that every card keeps its place."""
    dealt = hand_order(position.hands[seat], position.hands[seat], position.deal.trump)
    size = position.card_size
    pitch = CARD_WIDTH * size + 2
    places = {card: (_FIRST_CARD_X + index * pitch, row.centre[1]) for index, card in enumerate(dealt)}
    wrong_cards = [mistake.played.card for mistake in mistakes if isinstance(mistake.played, Play)]
    for card, centre in places.items():
        if card in position.deal.plays:
            page.panel(Area.around(centre, CARD_WIDTH * size, CARD_HEIGHT * size), _PLAYED_CARD)
        else:
            page.card(card, centre, size)
            if card in wrong_cards:
                draw_alarm(page, (centre[0] + pitch / 2 - 16, row.bottom - 20))
    for mistake in mistakes:
        if mistake.played == position.move and isinstance(mistake.best, Play) and mistake.best.seat == seat:
            x, y = places[mistake.best.card]
            _draw_framed(page, mistake.best.card, (x, y), size, GOLD)
            _draw_label(page, (x, y + CARD_HEIGHT * size / 2 - 8), GOLD, _("better"))


def _draw_score(page: Page, row: Area, line: Line, seat: int) -> None:
    bid = line.bids[seat]
    points = line.absolute[seat]
    if bid is not None:
        page.text(outcome_words(bid, line.taken[seat]), Area(230, row.y, 270, row.h), TITLE, "left")
    page.text(signed(points), Area(500, row.y, 130, row.h), Type("serif", 40, CORAL if points < 0 else CREAM), "right")


def _draw_move(page: Page, centre: Point, position: Position, seat: int, wrong: bool) -> None:
    """Draw the seat's card in the trick or, before the first lead, its bid."""
    trick = position.trick
    bid = position.deal.bids[seat]
    card = trick.card_of(seat)
    size = position.card_size
    beside = (centre[0] - _LABEL_DISTANCE, centre[1])
    if card == JOKER and trick.call:
        page.text(_(CALLS[trick.call]), Area.around((beside[0] - 8, beside[1] - 13), 108, 40), SMALL.but(GOLD))
        beside = (beside[0], beside[1] + 20)
    if card and wrong:
        _draw_framed(page, card, centre, size, CORAL)
    elif card and trick.complete and trick.winner == seat:
        _draw_framed(page, card, centre, size, CREAM)
        _draw_label(page, beside, CREAM, _("wins"))
    elif card:
        page.card(card, centre, size)
        if trick.leader == seat:
            _draw_label(page, beside, MUTED, _("led"))
    elif isinstance(position.move, Bid) and bid is not None:
        box = Area.around(centre, 60, 60)
        page.panel(box, Finish((*(CORAL if wrong else CREAM), 255), 30))
        page.text(str(bid), box, Type("serif", 36, INK))
    if wrong:
        _draw_label(page, beside, CORAL, _("mistake"))


def _draw_framed(page: Page, card: Card, centre: Point, size: float, colour: Colour) -> None:
    page.panel(Area.around(centre, CARD_WIDTH * size + 8, CARD_HEIGHT * size + 8), Finish((*colour, 255), 8))
    page.card(card, centre, size)


def _draw_label(page: Page, centre: Point, colour: Colour, label: str) -> None:
    style = Type("bold", 16, INK)
    box = Area.around(centre, page.width_of(label, style) + 16, 22)
    page.panel(box, Finish((*colour, 255), 11, (*INK, 255)))
    page.text(label, box, style)

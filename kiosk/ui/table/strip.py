"""Draws the small hands of several people who share the screen."""

from functools import partial
from typing import NamedTuple

from kiosk.game import JOKER, Bid, Card, Hand, Move, Play, SeatView, Suit
from kiosk.ui.art.stand_ins import INDICES
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CORAL, CREAM, INK, MUTED, RED_INK, SMALLEST_TARGET, Finish, Type
from kiosk.ui.table.layout import MIDDLE, Place, in_rows
from kiosk.ui.table.marks import star, suit_colour
from kiosk.ui.table.move_buttons import MoveChoice, draw_bid

_JOKER_INK = (112, 44, 150)
_PLAYABLE = Finish((255, 251, 238, 255), 7, (196, 160, 84, 255), sheen=14)
_PICKED = Finish((255, 226, 150, 255), 7, (*INK, 255), 2.5)
_BARRED = Finish((10, 14, 16, 170), 7, (*CREAM, 60))


class Strip(NamedTuple):
    """One person's hand as small tiles that a palm can cover, with their bid buttons when they bid."""

    place: Place
    view: SeatView
    cells: dict[Move, Area]  # Each move's box, as if the seat were upright.

    @staticmethod
    def of(place: Place, view: SeatView, hand: Hand, my_turn: bool) -> "Strip":
        """Lay out a strip. With an empty `hand` it has only the bids."""
        cells: dict[Move, Area] = {Play(view.seat, card): box for card, box in _tiles(place, hand).items()}
        if my_turn and view.deal.bidding:
            cells |= {Bid(view.seat, tricks): box for tricks, box in enumerate(_bids(place, view.deal.size + 1))}
        return Strip(place, view, cells)

    def without_cards(self) -> "Strip":
        return self._replace(cells={move: box for move, box in self.cells.items() if isinstance(move, Bid)})

    def move_at(self, point: Point) -> Move | None:
        local = self.place.unturned(point)
        return next((move for move, box in self.cells.items() if box.holds(local)), None)

    def draw(self, page: Page, choice: MoveChoice) -> None:
        """Draw the strip of the person who is to move. Call it inside `page.turned`."""
        legal = [move for move in self.cells if isinstance(move, Play) and move.card in self.view.legal_cards]
        starred = without_call(choice.starred)
        for move, box in self.cells.items():
            if isinstance(move, Bid):
                draw_bid(page, box, move, choice)
            elif self.view.deal.bidding:
                _draw_tile(page, move.card, box, _PLAYABLE)
            else:
                finish = _PICKED if move == choice.picked else _PLAYABLE
                _draw_tile(page, move.card, box, finish if move in legal else _BARRED)
                default = move == (choice.picked or starred or legal[0])
                choose = partial(choice.choose, move)
                page.control(Control(f"card-{move.card}", box, choose, default, focused=partial(choice.pick, move)))
        if isinstance(starred, Play) and starred in self.cells:
            star(page, self.cells[starred])


def without_call(move: Move | None) -> Move | None:
    """Return a move as it is picked from a hand. The joker gets its call only after that."""
    return move._replace(call=None) if isinstance(move, Play) else move


def draw_open_hand(page: Page, place: Place, hand: Hand) -> None:
    """Draw a hand that can be looked at, but not played from."""
    for card, box in _tiles(place, hand).items():
        _draw_tile(page, card, box, _PLAYABLE)


def _bids(place: Place, count: int) -> list[Area]:
    """Return the bid buttons' places, in the middle of the table."""
    return [box.inset(2) for box in in_rows(count, 5, place.unturned(MIDDLE), (52, 52))]


def _tiles(place: Place, hand: Hand) -> dict[Card, Area]:
    in_a_row = int(place.hand.w // SMALLEST_TARGET)
    size = SMALLEST_TARGET, SMALLEST_TARGET if len(hand) > in_a_row else 72
    return dict(zip(hand, in_rows(len(hand), in_a_row, place.hand.centre, size), strict=True))


def _draw_tile(page: Page, card: Card, box: Area, finish: Finish) -> None:
    page.panel(box.inset(1), finish)
    if card == JOKER:
        page.icon(Suit.JOKER, box.centre, 34, _JOKER_INK)
        return
    colour = suit_colour(card.suit)
    if finish is _BARRED:
        colour = CORAL if colour == RED_INK else MUTED
    x, y = box.centre
    rank = INDICES[page.look.language][card.rank]
    if box.h > box.w:
        page.text(rank, Area.around((x, y - 16), 44, 32), Type("bold", 30, colour))
        page.icon(card.suit, (x, y + 16), 26, colour)
    else:
        page.text(rank, Area.around((x - 9, y), 28, 28), Type("bold", 21 if len(rank) > 1 else 26, colour))
        page.icon(card.suit, (x + 12, y), 18, colour)

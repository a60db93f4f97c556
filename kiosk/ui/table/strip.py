"""The small hands of several people who share the screen: how one is drawn, and whose is open."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from kiosk.game import JOKER, Bid, Card, Hand, Move, Play, SeatView, Suit
from kiosk.i18n import pgettext
from kiosk.inputs import Phase
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CORAL, CREAM, INK, MUTED, RED_INK, SMALLEST_TARGET, Finish, Type
from kiosk.ui.screen import Host
from kiosk.ui.table.bidding import draw_bid
from kiosk.ui.table.layout import MIDDLE, Place, in_rows
from kiosk.ui.table.marks import Tone, draw_message, star, suit_colour

KEYS_PEEK = 8.0  # Keys cannot hold a name plate, so a hand opened with them closes after this many idle seconds.
_JOKER_INK = (112, 44, 150)
_PLAYABLE = Finish((255, 251, 238, 255), 7, (196, 160, 84, 255), sheen=14)
_PICKED = Finish((255, 226, 150, 255), 7, (*INK, 255), 2.5)
_BARRED = Finish((10, 14, 16, 170), 7, (*CREAM, 60))


class HiddenHands:
    """This tracks who is looking at their hidden hand: one person, while they hold their name plate or button."""

    def __init__(self, host: Host, let_go: Callable[[Point], object]) -> None:
        self.seat: int | None = None
        self.finger: Point | None = None
        self.pointing: Move | None = None  # Picked by a first touch or by the keys, and made by the next.
        self.practised: set[int] = set()  # Seats that have made a move, and so been told to cover their cards.
        self.reading = False  # The hint's reason is shown in place of the cards.
        self.closes_at = inf
        self._host = host
        self._let_go = let_go
        self._by_button = False
        self._held: list[int] = []

    def close(self) -> None:
        self.seat = self.finger = None
        self.closes_at = inf
        self.reading = False
        self._by_button = False

    def update(self) -> None:
        if self._host.now >= self.closes_at:
            self.close()

    def point(self, move: Move) -> None:
        self.pointing = move

    def toggle_reading(self) -> None:
        self.reading = not self.reading

    def keep_open(self) -> None:
        if self.closes_at < inf:
            self.closes_at = self._host.now + KEYS_PEEK

    def toggle(self, seat: int) -> None:
        """Open or close a hand with the `ok` key."""
        was = self.seat
        self.close()
        if was != seat:
            self.seat = seat
            self.closes_at = self._host.now + KEYS_PEEK
        self._host.guard()

    def button(self, seat: int, phase: Phase) -> None:
        """Follow a seat button. Of several that are held, the first opens its hand, and the next waits for it."""
        if phase is Phase.DOWN:
            self._held.append(seat)
        elif phase in (Phase.UP, Phase.CANCEL):
            self._held = [other for other in self._held if other != seat]
        if self._by_button and self.seat not in self._held:
            self.close()
        if self._held and not self._by_button and self.finger is None:
            self.close()
            self.seat = self._held[0]
            self._by_button = True

    def moved(self, seat: int) -> None:
        """Close the mover's hand, even if their button is still down."""
        self.practised.add(seat)
        if self.seat == seat:
            self.close()
            self.button(seat, Phase.UP)

    def forget(self) -> None:
        """Close the hand and forget the held buttons, since a covered screen will not hear their release."""
        self._held = []
        self.pointing = None
        self.close()

    def follow(self, seat: int, phase: Phase, point: Point) -> None:
        """Follow a finger that came down on a name plate."""
        if phase is Phase.DOWN and not self._by_button:
            self.close()
            self.seat = seat
            self.finger = point
        elif self.seat == seat and self.finger is not None:
            self.finger = point
            if phase is Phase.UP:
                self._let_go(point)
            if phase is not Phase.MOVE:
                self.close()


class Strip(NamedTuple):
    """A strip is one person's hand as small tiles that a palm can cover, with their bid buttons when they bid."""

    place: Place
    view: SeatView
    caption: Area
    cells: dict[Move, Area]  # Unturned.

    @staticmethod
    def of(place: Place, view: SeatView, hand: Hand, my_turn: bool, advised: bool) -> "Strip":
        """Lay out a strip. With an empty `hand` it has only the bids."""
        cells: dict[Move, Area] = {Play(view.seat, card): box for card, box in _tiles(place, hand).items()}
        if my_turn and view.deal.bidding:
            cells |= {Bid(view.seat, tricks): box for tricks, box in enumerate(_bids(place, view.deal.size + 1))}
        return Strip(place, view, place.advice if advised else place.prompt, cells)

    def without_cards(self) -> "Strip":
        return self._replace(cells={move: box for move, box in self.cells.items() if isinstance(move, Bid)})

    def move_at(self, point: Point) -> Move | None:
        local = self.place.unturned(point)
        return next((move for move, box in self.cells.items() if box.holds(local)), None)

    def draw(
        self,
        page: Page,
        text: str,
        pointing: Move | None,
        hinted: Move | None,
        choose: Callable[[Move], object] | None,
        point: Callable[[Move], object],
    ) -> None:
        """Draw the strip. With no `choose` it can be looked at, but not played from."""
        legal = [move for move in self.cells if isinstance(move, Play) and move.card in self.view.legal_cards]
        hinted = without_call(hinted)
        playing = choose is not None and not self.view.deal.bidding
        with page.turned(self.place.turn, self.place.anchor):
            draw_message(page, self.caption, text, Tone.CALL)
            for move, box in self.cells.items():
                if isinstance(move, Play):
                    barred = playing and move not in legal
                    _draw_tile(page, move.card, box, _BARRED if barred else _PICKED if move == pointing else _PLAYABLE)
                    if choose and playing:
                        act = partial(choose, move)
                        default = move == (pointing or hinted or legal[0])
                        page.control(Control(f"card-{move.card}", box, act, default, focused=partial(point, move)))
                elif choose:
                    draw_bid(page, self.view, move, box, choose, hinted, pointing, point)
            if isinstance(hinted, Play) and hinted in self.cells:
                star(page, self.cells[hinted])


def without_call(move: Move | None) -> Move | None:
    """Return a move as it is picked from a hand. The joker gets its call only after that."""
    return move._replace(call=None) if isinstance(move, Play) else move


def draw_open_hand(page: Page, place: Place, hand: Hand) -> None:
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
    (x, y) = box.centre
    rank = _rank(card)
    if box.h > box.w:
        page.text(rank, Area.around((x, y - 16), 44, 32), Type("bold", 30, colour))
        page.icon(card.suit, (x, y + 16), 26, colour)
    else:
        page.text(rank, Area.around((x - 9, y), 28, 28), Type("bold", 21 if len(rank) > 1 else 26, colour))
        page.icon(card.suit, (x + 12, y), 18, colour)


def _rank(card: Card) -> str:
    """Return a card's rank as its tile shows it."""
    letter = str(card)[0]
    signs = {
        "T": "10",
        "J": pgettext("rank", "J"),
        "Q": pgettext("rank", "Q"),
        "K": pgettext("rank", "K"),
        "A": pgettext("rank", "A"),
    }
    return signs.get(letter, letter)

"""A lone guest's hand, drawn large along the bottom of the screen."""

from collections.abc import Callable
from functools import partial
from math import dist, inf

from kiosk.game import JOKER, Card, Hand, Move, Play, SeatView
from kiosk.inputs import Phase
from kiosk.ui.kit.geometry import Area, Point, between, ease_out
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.panels import CARD_HEIGHT, CARD_WIDTH
from kiosk.ui.screen import Host
from kiosk.ui.table import layout
from kiosk.ui.table.marks import draw_rim, tag

_LIFT = 16  # A picked card rises by this much.
_SINK = 38  # A card that cannot be played is lowered by this much.
_GLIDE = 0.12  # Seconds for a card to rise or sink.
_WOBBLE = 16  # A finger that moves less than this has tapped.
_TABLE_EDGE = 305  # A card let go above this is on the table.


class LargeHand:
    """A lone guest's hand, as it is drawn and touched on their turn.

    A tap lifts a card, and a second tap or a drag plays it. The only card that may be played takes one tap.
    """

    def __init__(self, host: Host, choose: Callable[[Move], object]) -> None:
        self.lifted: Card | None = None
        self.released_at: Point | None = None  # Where the card last played left the hand.
        self._host = host
        self._choose = choose
        self._shown: dict[Card, Point] = {}  # Where each card was last drawn.
        self._glide_from: dict[Card, Point] = {}
        self._glide_since = -inf
        self._grip: Point | None = None  # Where the finger came down on the lifted card.
        self._dragged_by: Point | None = None  # How far the lifted card has been dragged.
        self._forced: Card | None = None  # The only card that may be played.
        self._tap_plays = False  # Whether letting go plays the card under the finger.

    def lift(self, card: Card | None) -> None:
        """Raise this card and lower the others. None lowers them all."""
        self.lifted = card
        self._dragged_by = None
        self._glide_from = dict(self._shown)
        self._glide_since = self._host.now if self._shown else -inf  # A hand not yet drawn has nowhere to glide from.

    def rest(self) -> None:
        """Forget the turn that has ended."""
        self._shown = {}
        self._grip = None
        self.lift(None)

    def draw(self, page: Page, view: SeatView, hand: Hand, hinted: Move | None) -> None:
        glided = ease_out(page.progress(self._glide_since, _GLIDE * self._host.pace))
        legal = view.legal_cards
        self._forced = legal[0] if len(legal) == 1 else None
        slots = layout.slots(hand)
        width = min(CARD_WIDTH, layout.hand_step(len(hand)))  # What its neighbour leaves in sight.
        starred = hinted.card if isinstance(hinted, Play) else None
        default = self.lifted or starred or next(card for card in hand if card in legal)
        for card, slot in slots.items():
            play = Play(view.seat, card)
            allowed = card in legal
            rest = self._resting_place(card, slot, allowed)
            self._shown[card] = between(self._glide_from.get(card, rest), rest, glided)
            if self._dragged_by and card == self.lifted:
                self._shown[card] = rest[0] + self._dragged_by[0], rest[1] + self._dragged_by[1]
            touchable = Area.around((slot[0], slot[1] - _LIFT / 2), CARD_WIDTH, CARD_HEIGHT + _LIFT)
            if card != hand[-1]:
                touchable = touchable._replace(w=width)
            press = partial(self._press, play, allowed)
            follow = partial(self._follow, play, allowed)
            focused = partial(self.lift, card if allowed else None)
            ring = Area.around(self._shown[card], CARD_WIDTH, CARD_HEIGHT)
            page.control(Control(f"card-{card}", touchable, press, card == default, follow, focused, ring))
        for card in legal if len(legal) < len(hand) else ():
            if card != self.lifted:
                draw_rim(page, self._shown[card])
        on_top = (
            self.lifted if self._dragged_by or width == CARD_WIDTH else None
        )  # It must not hide its neighbour's index.
        for card in sorted(hand, key=lambda card: card == on_top):
            x, y = self._shown[card]
            if card == self.lifted:
                draw_rim(page, (x, y))
            page.card(card, (x, y))
            if card == starred:
                tag(page, (x + 30, y - CARD_HEIGHT / 2 + 6), "", "star", bright=True)

    def draw_set_aside(self, page: Page, hand: Hand) -> None:
        """Draw the cards that stay in the hand while its joker is called."""
        for card, (x, y) in layout.slots(hand).items():
            if card != JOKER:
                page.card(card, (x, y + _SINK))

    def _resting_place(self, card: Card, slot: Point, allowed: bool) -> Point:
        x, y = slot
        if card == self.lifted:
            y -= _LIFT
        if not allowed:
            y += _SINK
        return x, y

    def _press(self, play: Play, allowed: bool) -> None:
        """Handle `ok` on a card: lift it, or try to play it."""
        if allowed and play.card not in (self.lifted, self._forced):
            self.lift(play.card)
        else:
            self._play(play)

    def _play(self, play: Play) -> None:
        self.released_at = self._shown.get(play.card)
        self._choose(play)

    def _follow(self, play: Play, allowed: bool, phase: Phase, point: Point) -> None:
        """Follow a finger that came down on a card, until it taps or drags the card."""
        if phase is Phase.DOWN:
            self._tap_plays = play.card in (self.lifted, self._forced)
            self._grip = point if allowed else None
            self.lift(play.card if allowed else None)
            if not allowed:
                self._choose(play)  # It will be refused, and the guest told why.
        elif self._grip is None or self.lifted != play.card:
            return
        elif phase is Phase.MOVE:
            if self._dragged_by or dist(point, self._grip) > _WOBBLE:
                self._dragged_by = point[0] - self._grip[0], point[1] - self._grip[1]
        else:
            moved = dist(point, self._grip)
            tapped = self._tap_plays and moved <= 2 * _WOBBLE
            self._grip = None
            if phase is Phase.UP and (tapped or (point[1] < _TABLE_EDGE and moved > _WOBBLE)):
                self._play(play)
            else:
                self.lift(play.card)

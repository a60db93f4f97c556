"""Everything that one frame of the table is drawn from."""

from typing import NamedTuple

from kiosk.game import Bid, Deal, Event, Hand, Play, Trick, TrickTaken
from kiosk.session.table import Moment
from kiosk.text.names import Face
from kiosk.ui.table.layout import Place, hand_order


class TableFrame(NamedTuple):
    t: float  # Seconds into the event on show.
    before: Moment
    moment: Moment
    places: tuple[Place, ...]
    faces: tuple[Face, ...]
    solo: int | None  # The seat whose hand lies large along the bottom.
    open_hands: bool = False
    badges: tuple[str, ...] = ()  # An icon on each portrait, if any has one.
    choosing: int | None = None  # The seat whose open hand is drawn by its turn, to be touched.

    @property
    def scene(self) -> tuple[object, ...]:
        """All but the time: the key of whatever stands still during an event."""
        return self[1:]

    @property
    def event(self) -> Event | None:
        return self.moment.event

    @property
    def deal(self) -> Deal:
        return self.moment.deal

    @property
    def nothing_to_hide(self) -> bool:
        """Whether the hands lie open, or are not yet seen even by their owners."""
        return self.open_hands or self.deal.cards_hidden

    @property
    def trick(self) -> Trick:
        """The cards on the cloth. A finished trick lies there until it has been gathered."""
        finished = isinstance(self.event, Play | TrickTaken) and not self.deal.trick.cards
        return self.deal.tricks[-1] if finished else self.deal.trick

    @property
    def taken(self) -> tuple[int, ...]:
        return (self.before if isinstance(self.event, Play) else self.moment).deal.taken

    @property
    def lit(self) -> int | None:
        """The seat that eyes should be on."""
        match self.event:
            case None:
                return self.deal.turn
            case Bid(seat) | Play(seat):
                return seat
            case TrickTaken(trick):
                return trick.winner
        return None

    def hand(self, seat: int) -> Hand:
        return sorted_hand(self.moment, seat)


def sorted_hand(moment: Moment, seat: int) -> Hand:
    view = moment.views[seat]
    return hand_order(view.hand, view.hand + moment.deal.played_by(seat), moment.deal.trump) if view else ()

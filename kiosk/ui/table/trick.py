"""The middle of the table: cards being played, the trick lying there, and its winner gathering it."""

from kiosk.game import Play, Trick, TrickTaken
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Point, between, ease_in_out, ease_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import CARD_HEIGHT
from kiosk.ui.table import layout
from kiosk.ui.table.frame import TableFrame, sorted_hand
from kiosk.ui.table.layout import Place
from kiosk.ui.table.marks import frame, tag
from kiosk.ui.table.playback import GATHER, PLAY_FLIGHT, TRICK_READING


def draw_trick(page: Page, frame: TableFrame, released_at: Point | None = None) -> None:
    """`released_at` is where the large hand's card left the guest's finger."""
    event, trick = frame.event, frame.trick
    if isinstance(event, TrickTaken) and frame.t > TRICK_READING:
        _draw_gathering(page, frame, span(frame.t, TRICK_READING, TRICK_READING + GATHER))
    elif isinstance(event, Play):
        _draw_still(page, trick._replace(cards=trick.cards[:-1]), frame.places)
        _draw_flight(page, frame, event, released_at)
    else:
        _draw_still(page, trick, frame.places)


def _draw_still(page: Page, trick: Trick, places: tuple[Place, ...]) -> None:
    page.still("trick", (trick, places), lambda: draw_lying(page, trick, places))


def draw_lying(page: Page, trick: Trick, places: tuple[Place, ...]) -> None:
    """Each card lies before its player. The lead is marked, and so is the winner of a whole trick."""
    for play in trick.plays:
        x, y = places[play.seat].trick
        wins = trick.complete and play.seat == trick.winner
        if wins:
            frame(page, (x, y))
        page.card(play.card, (x, y))
        if play.seat == trick.leader:
            tag(page, (x - 10, y + CARD_HEIGHT / 2 - 7), _("led"))
        if wins:
            tag(page, (x + 38, y - CARD_HEIGHT / 2 + 4), "", "crown", bright=True)


def _draw_flight(page: Page, frame: TableFrame, play: Play, released_at: Point | None) -> None:
    place, flown = frame.places[play.seat], ease_out(span(frame.t, 0, PLAY_FLIGHT))
    if play.seat == frame.solo:
        held = sorted_hand(frame.before, play.seat)
        page.card(
            play.card, between(released_at or layout.slots(held).get(play.card, place.anchor), place.trick, flown)
        )
        return
    # From the middle of the fan: where a card lay in a hidden hand is nobody's business.
    start = place.on_screen(place.fan)
    tilt = 24 * (1 - span(flown, 0, 0.8)) * (1 if start[0] < place.trick[0] else -1)
    page.card(play.card, between(start, place.trick, flown), zoom=mix(layout.SMALL, 1, flown), angle=tilt)


def _draw_gathering(page: Page, frame: TableFrame, progress: float) -> None:
    """The cards slide under the winning one in turn, and the pile goes to its taker."""
    trick = frame.trick
    place = frame.places[trick.winner]
    plays = sorted(trick.plays, key=lambda play: play.seat == trick.winner)
    if progress < 0.45:
        for order, play in enumerate(plays):
            together = ease_in_out(span(progress, 0.15 * order, 0.15 * order + 0.3))
            page.card(play.card, between(frame.places[play.seat].trick, place.trick, together))
    else:
        gone = ease_in_out(span(progress, 0.45, 1))
        page.card(plays[-1].card, between(place.trick, place.anchor, gone), zoom=mix(1, 0.2, gone))

"""Each player's name plate, with their bid's places, and their cards."""

from functools import partial
from math import ceil

from kiosk.game import Bid, Bids, Dealt, Hand, Outcome, outcome, with_item
from kiosk.i18n import _
from kiosk.text.names import Face, signed
from kiosk.ui.kit.geometry import Area, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, GLASS, GOLD, INK, LIT_GLASS, MINT, MUTED, SMALL, Finish, Type
from kiosk.ui.table import layout
from kiosk.ui.table.dealing import cards_landed
from kiosk.ui.table.frame import TableFrame
from kiosk.ui.table.layout import Place
from kiosk.ui.table.places import draw_places
from kiosk.ui.table.playback import BUBBLE
from kiosk.ui.table.strip import draw_open_hand

_PLATE = GLASS._replace(fill=(17, 23, 24, 255))
_LIT_PLATE = LIT_GLASS._replace(fill=(17, 23, 24, 255))
_DISC = Finish((*GOLD, 255), 11, (*INK, 255))
_OUTCOMES = {Outcome.MADE: MINT, Outcome.OVER: CORAL}


def draw_seats(page: Page, frame: TableFrame) -> None:
    event, bids = frame.event, frame.deal.bids
    landed = tuple(cards_landed(frame, seat) for seat in frame.deal.seats) if isinstance(event, Dealt) else None
    if isinstance(event, Bid):  # Its places are laid out one by one.
        bids = with_item(bids, event.seat, ceil(event.tricks * max(0.01, span(frame.t, 0, BUBBLE))))
    page.still("fans", (frame.scene, landed), lambda: _draw_fans(page, frame, landed))
    page.still("plates", (frame.scene, bids), lambda: _draw_plates(page, frame, bids))


def _draw_fans(page: Page, frame: TableFrame, landed: tuple[int, ...] | None) -> None:
    for seat, place in enumerate(frame.places):
        if seat not in (frame.solo, frame.choosing):
            held = frame.deal.cards_left(seat)
            shown = frame.hand(seat) if frame.open_hands and not landed else ()
            fan = (place, held, landed[seat] if landed else held, shown, frame.solo is None)
            page.still(f"fan-{seat}", fan, partial(_draw_cards, page, *fan))


def _draw_plates(page: Page, frame: TableFrame, bids: Bids) -> None:
    deal, lit, taken, totals = frame.deal, frame.lit, frame.taken, frame.moment.sheet.totals
    for seat, place in enumerate(frame.places):
        bid = bids[seat]
        badge = frame.badges[seat] if frame.badges else ""
        who = (place, frame.faces[seat], badge, lit == seat, totals[seat])
        to_play = min(deal.size - sum(taken), bid or 0)  # More would change nothing but the key.
        tricks = (place.plate, bid, deal.bidding, taken[seat], to_play, deal.first == seat, deal.terms.tricks_cost)
        with page.turned(place.turn, place.anchor):
            page.still(f"plate-{seat}", who, partial(_draw_plate, page, *who))
            page.still(f"tricks-{seat}", (place, tricks), partial(_draw_tricks, page, *tricks))


def _draw_cards(page: Page, place: Place, held: int, landed: int, shown: Hand, company: bool) -> None:
    with page.turned(place.turn, place.anchor):
        if shown:
            (draw_open_hand if company else _draw_open_fan)(page, place, shown)
        else:
            _draw_fan(page, place, held, landed)


def _draw_fan(page: Page, place: Place, held: int, landed: int) -> None:
    """While it is being dealt, each card lands where it will stay."""
    x, y = place.fan
    for index in range(landed):
        offset = index - (held - 1) / 2
        centre = x + offset * 10, y - place.inward * offset * offset * 0.45
        page.card(None, centre, layout.SMALL, angle=offset * 5 * place.inward)


def _draw_open_fan(page: Page, place: Place, hand: Hand) -> None:
    x, y = place.open_fan
    step = min(30, 160 / max(len(hand) - 1, 1))
    for index, card in enumerate(hand):
        page.card(card, (x + (index - (len(hand) - 1) / 2) * step, y), layout.SMALL)


def _draw_plate(page: Page, place: Place, face: Face, badge: str, lit: bool, total: int) -> None:
    box = place.plate
    page.panel(box, _LIT_PLATE if lit else _PLATE)
    page.portrait(face.portrait, (box.x + 31, box.y + 29), 48)
    if badge:
        page.panel(Area.around((box.x + 47, box.y + 43), 22, 22), _DISC)
        page.icon(badge, (box.x + 47, box.y + 43), 15, INK)
    if lit:  # A shape as well as the gold rim.
        page.icon("play", (box.x + 67, box.y + 17), 14, GOLD)
    indent = 77 if lit else 62
    name = Area(box.x + indent, box.y + 6, box.w - indent - 5, 22)
    page.text(face.name, name, Type("bold", 19, GOLD if lit else CREAM), "left")
    score = _("Score: {points}").format(points=signed(total))
    page.text(score, Area(box.x + 62, box.y + 30, 94, 21), SMALL, "left")


def _draw_tricks(
    page: Page, plate: Area, bid: int | None, bidding: bool, taken: int, to_play: int, first: bool, costly: bool
) -> None:
    row = Area(plate.x + 8, plate.y + 56, plate.w - 16, 33)
    if bid is None and not taken:
        note = (_("bids first") if first else _("no bid yet")) if bidding else _("no tricks yet")
        page.text(note, row, Type("sans", 17, MUTED))
        return
    draw_places(page, row, bid, taken, to_play, costly)
    count = str(taken) if bid is None else str(bid or "") if bidding else f"{taken}/{bid}"
    colour = CREAM if bid is None or bidding else _OUTCOMES.get(outcome(bid, taken), CREAM)
    page.text(count, Area(plate.right - 54, plate.y + 26, 46, 28), Type("bold", 27, colour), "right")

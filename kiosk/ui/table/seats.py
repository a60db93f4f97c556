"""Draws each seat: its name plate, its bid and tricks, and the cards that it holds."""

from functools import partial
from math import ceil
from typing import NamedTuple

from kiosk.game import Bid, Bids, Dealt, Hand, Outcome, outcome, with_item
from kiosk.i18n import _
from kiosk.pictures.catalog import Mood
from kiosk.text.names import Face, signed
from kiosk.text.table import mood
from kiosk.ui.kit.geometry import Area, Point, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, GOLD, INK, MINT, MUTED, SMALL, Colour, Finish, Type
from kiosk.ui.table.cards import cards_landed, share_of
from kiosk.ui.table.layout import Place
from kiosk.ui.table.marks import cloth_in_shade
from kiosk.ui.table.playback import BID_APPEARS, TableFrame
from kiosk.ui.table.strip import draw_open_hand

_WIDEST_SLOT = 36
_NARROWEST_SLOT = 21  # Slots that would be narrower in one row take two.
_PASS_WIDTH = 72  # The width of the word that stands for a bid of 0.
_DISC = Finish((*GOLD, 255), 11, (*INK, 255))
_RING = Finish((*GOLD, 255), 27)
_OUTCOMES = {Outcome.MADE: MINT, Outcome.OVER: CORAL}


class _Slot(NamedTuple):
    """The mark for one trick that was bid or taken. Too many and too few differ in shape, not only in colour."""

    finish: Finish
    icon: str = ""
    colour: Colour = INK


_EMPTY = _Slot(Finish((*CREAM, 16), 6, (*CREAM, 255), 2))
_WON = _Slot(Finish((*CREAM, 255), 6), "check")
_MADE = _Slot(Finish((*MINT, 255), 6), "check")
_OVER = _Slot(Finish((*CORAL, 255), 18), "plus")
_COSTLY = _Slot(Finish((*CORAL, 255), 18), "minus")
_SHORT = _Slot(Finish((*CORAL, 0), 6, (*CORAL, 150), 1), "minus", CORAL)  # Too few tricks are left to fill it.


def _slots(bid: int | None, taken: int, to_play: int, costly: bool) -> list[_Slot]:
    if bid is None:
        return [_COSTLY if costly else _MADE] * taken
    if taken >= bid:
        return [_MADE if taken == bid else _WON] * bid + [_OVER] * (taken - bid)
    in_reach = min(bid - taken, to_play)
    return [_WON] * taken + [_EMPTY] * in_reach + [_SHORT] * (bid - taken - in_reach)


def draw_bid_slots(page: Page, row: Area, bid: int | None, taken: int, to_play: int, costly: bool) -> None:
    """Draw a bid as a row of slots that won tricks fill. Without a bid, draw the tricks, which may be `costly`."""
    slots = _slots(bid, taken, to_play, costly)
    if bid == 0 and not taken:
        word = row._replace(w=_PASS_WIDTH)
        page.panel(word, _MADE.finish)
        page.text(_("Pass"), word, Type("bold", 24, INK))
    rows = row.rows(1 if len(slots) * _NARROWEST_SLOT <= row.w else 2, 2)
    in_a_row = max(ceil(len(slots) / len(rows)), 1)
    step = min(_WIDEST_SLOT, (row.w + 3) // in_a_row)
    for index, slot in enumerate(slots):
        box = rows[index // in_a_row]._replace(x=row.x + index % in_a_row * step, w=step - 3)
        side = min(box.w, box.h)
        page.panel(Area.around(box.centre, side, side) if slot in (_OVER, _COSTLY) else box, slot.finish)
        if slot.icon:
            page.icon(slot.icon, box.centre, min(22, side - 4), slot.colour)


def draw_seats(page: Page, frame: TableFrame) -> None:
    event = frame.event
    bids = frame.deal.bids
    landed = cards_landed(frame) if isinstance(event, Dealt) else None
    if isinstance(event, Bid):  # Its slots appear one by one.
        bids = with_item(bids, event.seat, ceil(event.tricks * max(0.01, span(frame.t, 0, BID_APPEARS))))
    page.still("fans", (frame.scene, landed), lambda: _draw_fans(page, frame, landed))
    page.still("plates", (frame.scene, bids), lambda: _draw_plates(page, frame, bids))


def _draw_fans(page: Page, frame: TableFrame, landed: int | None) -> None:
    """Draw the cards that each seat holds. During the dealing, `landed` cards have reached the hands."""
    for seat, place in enumerate(frame.places):
        if seat != frame.solo and seat not in frame.without_fan:
            held = frame.deal.cards_left(seat)
            arrived = held if landed is None else share_of(frame.deal, seat, landed)
            shown = frame.hand(seat) if frame.open_hands and landed is None else ()
            fan = (place, held, arrived, shown, frame.layout.fan_size)
            page.still(f"fan-{seat}", fan, partial(_draw_cards, page, *fan))


def _draw_plates(page: Page, frame: TableFrame, bids: Bids) -> None:
    deal = frame.deal
    lit = frame.lit
    taken = frame.landed.taken
    totals = frame.moment.sheet.totals
    for seat, place in enumerate(frame.places):
        bid = bids[seat]
        badge = frame.badges[seat] if frame.badges else ""
        who = (place, frame.faces[seat], mood(frame.event, frame.landed, seat), badge, lit == seat, totals[seat])
        to_play = min(deal.size - sum(taken), bid or 0)  # Capped at the bid, so that the cache key changes less.
        tricks = (place.plate, bid, deal.bidding, taken[seat], to_play, deal.first == seat, deal.terms.tricks_cost)
        with page.turned(place.turn, place.anchor):
            page.still(f"plate-{seat}", who, partial(_draw_plate, page, *who))
            page.still(f"tricks-{seat}", (place, tricks), partial(_draw_tricks, page, *tricks))


def _draw_cards(page: Page, place: Place, held: int, landed: int, shown: Hand, size: float) -> None:
    with page.turned(place.turn, place.anchor):
        if shown:
            draw_open_hand(page, place, shown)
        else:
            _draw_fan(page, place, held, landed, size)


def _draw_fan(page: Page, place: Place, held: int, landed: int, size: float) -> None:
    """Draw face-down cards. During the dealing, each lands where it will stay."""
    x, y = place.fan
    step = 16 if place.hand.w > 200 else 8
    spread = -1 if place.fan_beside_plate else 1  # A fan under a plate opens downwards.
    for index in range(landed):
        offset = index - (held - 1) / 2
        centre = x + offset * step, y - spread * (offset * offset * 0.035 * step - step / 4)
        page.card(None, centre, size, angle=offset * 4 * spread)


def _draw_plate(page: Page, place: Place, face: Face, expression: Mood, badge: str, lit: bool, total: int) -> None:
    box = place.plate
    x, y = place.portrait
    rim = (*GOLD, 255) if lit else (*GOLD, 110)
    page.panel(box, Finish(cloth_in_shade(page), 18, rim, 2.5 if lit else 1, shadow=3))
    if lit:
        page.panel(Area.around(place.portrait, 54, 54), _RING)
    page.portrait(face.portrait, place.portrait, 48, expression)
    if badge:
        _draw_badge(page, (x + 16, y + 15), badge)
    if lit:  # The turn is marked by a shape too, for those who cannot tell the gold.
        _draw_badge(page, (x - 17, y - 17), "play")
    name = Area(box.x + 59, box.y + 8, box.w - 62, 22)
    page.text(face.name, name, Type("bold", 19, GOLD if lit else CREAM), "left")
    page.text(_("Score: {points}").format(points=signed(total)), name.moved(0, 22), SMALL, "left")


def _draw_badge(page: Page, centre: Point, icon: str) -> None:
    page.panel(Area.around(centre, 22, 22), _DISC)
    page.icon(icon, centre, 15, INK)


def _draw_tricks(
    page: Page, plate: Area, bid: int | None, bidding: bool, taken: int, to_play: int, first: bool, costly: bool
) -> None:
    row = Area(plate.x + 7, plate.y + 57, plate.w - 15, 32)
    if bid is None and not taken:
        note = (_("bids first") if first else _("no bid yet")) if bidding else _("no tricks yet")
        page.text(note, row, Type("sans", 17, MUTED))
        return
    draw_bid_slots(page, row._replace(x=row.x + 52, w=row.w - 52), bid, taken, to_play, costly)
    colour = CREAM
    if bid is None:
        count = str(taken)
    elif bidding:
        count = str(bid)
    else:
        count = f"{taken}/{bid}"
        colour = _OUTCOMES.get(outcome(bid, taken), CREAM)
    page.text(count, row._replace(w=46), Type("bold", 27, colour))

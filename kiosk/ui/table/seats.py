"""Draws each seat: its name plate, its bid and tricks, and the cards that it holds."""

from enum import Enum
from functools import partial
from math import ceil

from kiosk.game import Bid, Bids, Dealt, Hand, Outcome, outcome, with_item
from kiosk.i18n import _
from kiosk.text.names import Face, signed
from kiosk.ui.kit.geometry import Area, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, GLASS, GOLD, INK, LIT_GLASS, MINT, MUTED, SMALL, Finish, Type
from kiosk.ui.table import layout
from kiosk.ui.table.cards import cards_landed
from kiosk.ui.table.layout import Place
from kiosk.ui.table.playback import BUBBLE, TableFrame
from kiosk.ui.table.strip import draw_open_hand

_WIDEST_SLOT = 36
_PASS = 72  # The width of the word that stands for a bid of 0.
_PLATE = GLASS._replace(fill=(17, 23, 24, 255))
_LIT_PLATE = LIT_GLASS._replace(fill=(17, 23, 24, 255))
_DISC = Finish((*GOLD, 255), 11, (*INK, 255))
_OUTCOMES = {Outcome.MADE: MINT, Outcome.OVER: CORAL}


class _Slot(Enum):
    """A slot is one trick that was bid or taken. Its shape tells over from under, so that colour is not needed."""

    EMPTY = (Finish((*CREAM, 16), 6, (*CREAM, 255), 2), "", CREAM)
    WON = (Finish((*CREAM, 255), 6), "check", INK)
    MADE = (Finish((*MINT, 255), 6), "check", INK)
    OVER = (Finish((*CORAL, 255), 18), "plus", INK)
    COSTLY = (Finish((*CORAL, 255), 18), "minus", INK)
    SHORT = (Finish((*CORAL, 0), 6, (*CORAL, 150), 1), "minus", CORAL)  # Too few tricks are left to fill it.


def _slots(bid: int | None, taken: int, to_play: int, costly: bool) -> list[_Slot]:
    if bid is None:
        return [_Slot.COSTLY if costly else _Slot.MADE] * taken
    if taken >= bid:
        return [_Slot.MADE if taken == bid else _Slot.WON] * bid + [_Slot.OVER] * (taken - bid)
    in_reach = min(bid - taken, to_play)
    return [_Slot.WON] * taken + [_Slot.EMPTY] * in_reach + [_Slot.SHORT] * (bid - taken - in_reach)


def draw_bid_slots(page: Page, row: Area, bid: int | None, taken: int, to_play: int, costly: bool) -> None:
    """Draw a bid as a row of slots that won tricks fill. Without a bid, draw the tricks, which may be `costly`."""
    slots = _slots(bid, taken, to_play, costly)
    if bid == 0 and not taken:
        word = row._replace(w=_PASS)
        page.panel(word, _Slot.MADE.value[0])
        page.text(_("Pass"), word, Type("bold", 24, INK))
    step = min(_WIDEST_SLOT, (row.w + 3) // max(len(slots), 1))
    for index, slot in enumerate(slots):
        finish, icon, colour = slot.value
        box = Area(row.x + index * step, row.y, step - 3, row.h)
        page.panel(Area.around(box.centre, box.w, box.w) if slot in (_Slot.OVER, _Slot.COSTLY) else box, finish)
        if icon:
            page.icon(icon, box.centre, min(22, box.w - 5), colour)


def draw_seats(page: Page, frame: TableFrame) -> None:
    event = frame.event
    bids = frame.deal.bids
    landed = tuple(cards_landed(frame, seat) for seat in frame.deal.seats) if isinstance(event, Dealt) else None
    if isinstance(event, Bid):  # Its slots appear one by one.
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
    deal = frame.deal
    lit = frame.lit
    taken = frame.taken
    totals = frame.moment.sheet.totals
    for seat, place in enumerate(frame.places):
        bid = bids[seat]
        badge = frame.badges[seat] if frame.badges else ""
        who = (place, frame.faces[seat], badge, lit == seat, totals[seat])
        to_play = min(deal.size - sum(taken), bid or 0)  # More would look the same, but miss the cache.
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
    """Draw face-down cards. During the dealing, each lands where it will stay."""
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
    draw_bid_slots(page, row, bid, taken, to_play, costly)
    colour = CREAM
    if bid is None:
        count = str(taken)
    elif bidding:
        count = str(bid or "")
    else:
        count = f"{taken}/{bid}"
        colour = _OUTCOMES.get(outcome(bid, taken), CREAM)
    page.text(count, Area(plate.right - 54, plate.y + 26, 46, 28), Type("bold", 27, colour), "right")

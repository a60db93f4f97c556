"""Each player's name plate, fan of cards and speech bubble."""

from functools import lru_cache, partial

import pygame

from kiosk.game import SEATS, Bid, Dealt, Hand, Outcome, outcome
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box, overshoot, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, GLASS, GOLD, INK, LIT_GLASS, MINT, SMALL, Finish, Type
from kiosk.ui.names import Face, signed
from kiosk.ui.table import layout
from kiosk.ui.table.dealing import cards_landed
from kiosk.ui.table.layout import Place
from kiosk.ui.table.marks import tag
from kiosk.ui.table.playback import BUBBLE
from kiosk.ui.table.tableau import Tableau

_PLATE = GLASS._replace(fill=(17, 23, 24, 255))
_LIT_PLATE = LIT_GLASS._replace(fill=(17, 23, 24, 255))
_BUBBLE = Finish((252, 248, 238, 255), 16, shadow=3)
_DISC = Finish((*GOLD, 255), 12, (*INK, 255))
_OUTCOMES = {Outcome.MADE: ("check", MINT), Outcome.OVER: ("up", CORAL)}


def draw_seats(page: Page, tableau: Tableau) -> None:
    event = tableau.event
    landed = tuple(cards_landed(tableau, seat) for seat in SEATS) if isinstance(event, Dealt) else None
    speaker = event.seat if isinstance(event, Bid) and tableau.t < BUBBLE else None
    page.still("fans", (tableau.scene, landed), lambda: _draw_fans(page, tableau, landed))
    page.still("plates", (tableau.scene, speaker), lambda: _draw_plates(page, tableau, speaker))
    if speaker is not None:
        _draw_bubble(page, tableau.places[speaker], _spoken(tableau, speaker), span(tableau.t, 0, BUBBLE))


def _draw_fans(page: Page, tableau: Tableau, landed: tuple[int, ...] | None) -> None:
    for seat, place in enumerate(tableau.places):
        if seat != tableau.solo:
            held = tableau.deal.cards_left(seat)
            shown = tableau.hand(seat) if tableau.open_hands and not landed else ()
            fan = (place, held, landed[seat] if landed else held, shown)
            page.still(f"fan-{seat}", fan, partial(_draw_cards, page, *fan))


def _draw_plates(page: Page, tableau: Tableau, speaker: int | None) -> None:
    deal, lit, taken, totals = tableau.deal, tableau.lit, tableau.taken, tableau.moment.sheet.totals
    said = deal if speaker is None else tableau.before.deal  # A bid is spoken first, and then goes on the plate.
    for seat, place in enumerate(tableau.places):
        who = (place, tableau.faces[seat], tableau.badges[seat], lit == seat, totals[seat])
        tricks = (place, said.bids[seat], said.bidding, taken[seat], deal.first == seat)
        with page.turned(place.turn, place.anchor):
            page.still(f"plate-{seat}", who, partial(_draw_plate, page, *who))
            page.still(f"tricks-{seat}", tricks, partial(_draw_bid, page, *tricks))
        spoken = None if seat == speaker else _spoken(tableau, seat)
        page.still(f"bubble-{seat}", (place, spoken), partial(_draw_bubble, page, place, spoken, 1))


def _draw_cards(page: Page, place: Place, held: int, landed: int, shown: Hand) -> None:
    with page.turned(place.turn, place.anchor):
        if shown:
            _draw_open_fan(page, place, shown)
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
    step = min(30, 140 / max(len(hand) - 1, 1))
    for index, card in enumerate(hand):
        page.card(card, (x + (index - (len(hand) - 1) / 2) * step, y), layout.SMALL)


def _draw_plate(page: Page, place: Place, face: Face, badge: str, lit: bool, total: int) -> None:
    box = place.plate
    page.panel(box, _LIT_PLATE if lit else _PLATE)
    page.portrait(face.portrait, (box.x + 37, box.centre[1]), 62)
    if badge:
        page.panel(Box.around((box.x + 58, box.y + 62), 24, 24), _DISC)
        page.icon(badge, (box.x + 58, box.y + 62), 16, INK)
    if lit:  # A shape as well as the gold rim.
        page.icon("play", (box.x + 81, box.y + 19), 14, GOLD)
    indent = 91 if lit else 75
    name = Box(box.x + indent, box.y + 8, box.w - indent - 5, 22)
    page.text(face.name, name, Type("bold", 19, GOLD if lit else CREAM), "left")
    score = _("Score: {points}").format(points=signed(total))
    page.text(score, Box(box.x + 75, box.y + 51, 126, 21), SMALL, "left")


def _draw_bid(page: Page, place: Place, bid: int | None, bidding: bool, taken: int, first: bool) -> None:
    plate = place.plate
    _draw_tricks(page, Box(plate.x + 75, plate.y + 30, 126, 21), bid, bidding, taken)
    if first:
        edge = plate.bottom + 6 if place.inward > 0 else plate.y - 6
        tag(page, (place.fan[0], edge), _("bids first") if bidding else _("bid first"))


def _draw_tricks(page: Page, box: Box, bid: int | None, bidding: bool, taken: int) -> None:
    style = Type("bold", 16, CREAM)
    if bid is None or bidding:
        page.text(_("Bid: {bid}").format(bid="…" if bid is None else bid), box, style, "left")
        return
    icon, colour = _OUTCOMES.get(outcome(bid, taken), ("", CREAM))
    page.text(_("Tricks: {taken} of {bid}").format(taken=taken, bid=bid), box, style.but(colour), "left")
    if icon:
        page.icon(icon, (box.right - 12, box.centre[1]), 15, colour)


def _spoken(tableau: Tableau, seat: int) -> int | None:
    """A bid is said aloud until the first card falls."""
    return None if tableau.deal.plays or seat == tableau.solo or tableau.open_hands else tableau.deal.bids[seat]


def _draw_bubble(page: Page, place: Place, bid: int | None, grown: float) -> None:
    if bid is None:
        return
    x, y = place.bubble
    y -= place.inward * 22 * (1 - overshoot(grown))
    with page.turned(place.turn, place.anchor):
        page.panel(Box.around((x, y), 60, 42), _BUBBLE)
        page.picture(_tail(page.pixels(14), place.inward), (x + 3, y - place.inward * 26))
        page.text(str(bid) if bid else _("Pass"), Box.around((x, y), 56, 34), Type("bold", 30 if bid else 21, INK))


@lru_cache(maxsize=4)
def _tail(side: int, inward: int) -> pygame.Surface:
    large = pygame.Surface((64, 64), pygame.SRCALPHA, 32)
    large.fill((*_BUBBLE.fill[:3], 0))
    pygame.draw.polygon(large, _BUBBLE.fill, [(0, 64), (64, 64), (36, 0)])
    return pygame.transform.flip(pygame.transform.smoothscale(large, (side, side)), False, inward < 0)

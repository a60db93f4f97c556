"""The animals' remarks. `reaction` is given no hand, so what they say cannot depend on one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from random import Random
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Bid, Deal, Dealt, Event, Outcome, Player, Rank, Sheet, Trick, TrickTaken
from kiosk.i18n import _
from kiosk.pictures.surfaces import from_svg
from kiosk.session.table import Moment, Table
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK, PAPER, Type
from kiosk.ui.screen import Host
from kiosk.ui.table.layout import Place
from kiosk.ui.table.voices import VOICES

_CHANCE = 0.3  # That an occasion is taken up.
_SECONDS = 3.0
_HIGH_BID = 3
_BUBBLE = PAPER._replace(radius=16, shadow=3)


class Reaction(NamedTuple):
    deal: int
    seat: int
    text: str  # In English.


def reaction(
    event: Event | None, deal: Deal, sheet: Sheet, players: Sequence[Player], seed: str, said: Sequence[Reaction]
) -> Reaction | None:
    """At most one in a deal, and no line twice."""
    if any(earlier.deal == deal.number for earlier in said):
        return None
    occasions = list(_occasions(event, deal, sheet, players))
    chance = Random(f"{seed} {deal.number} {deal.bids} {len(deal.plays)}")
    chance.shuffle(occasions)
    for seat, occasion in occasions:
        level = players[seat].level
        text = level and getattr(VOICES[level][seat], occasion)
        if text and all(earlier.text != text for earlier in said) and chance.random() < _CHANCE:
            return Reaction(deal.number, seat, text)
    return None


def _occasions(event: Event | None, deal: Deal, sheet: Sheet, players: Sequence[Player]) -> Iterator[tuple[int, str]]:
    """Who has cause to speak, and which field of their `Voice` fits."""
    match event:
        case Dealt() if sheet.lines:
            line = sheet.lines[-1]
            made = (
                line.taken[seat]
                for seat in deal.seats
                if players[seat].is_person and line.outcome(seat) is Outcome.MADE
            )
            if max(made, default=0) >= _HIGH_BID:
                yield from ((seat, "praise") for seat in deal.seats)
        case Bid(bidder) if deal.blind:
            yield bidder, "blind"
        case Bid(bidder, tricks) if tricks >= max(_HIGH_BID, deal.size // 2 + 1):
            yield from ((seat, "bold_bid") for seat in deal.seats if seat != bidder)
        case TrickTaken(trick) if not deal.over:  # The deal's result would cut the remark short.
            yield from _after_trick(trick, deal)


def _after_trick(trick: Trick, deal: Deal) -> Iterator[tuple[int, str]]:
    led, to_play = trick.cards[0], deal.size - len(deal.tricks)
    trumped = led.suit is not deal.trump and any(card.suit is deal.trump for card in trick.cards)
    for seat, (bid, taken) in enumerate(zip(deal.bids, deal.taken, strict=True)):
        wanted = (0 if deal.terms.tricks_cost else deal.size) if bid is None else bid
        if seat == trick.winner:
            if taken == wanted + 1:
                yield seat, "unwanted"
            elif taken == bid and taken > 1:
                yield seat, "enough"
        elif bid is not None and taken + to_play == bid - 1:
            yield seat, "short"
        elif seat == trick.leader and taken < wanted and trumped and led.rank >= Rank.KING:
            yield seat, "trumped"


class Chatter:
    """Shows a reaction for a few seconds, while the game goes on."""

    def __init__(self, host: Host, table: Table) -> None:
        self._host, self._table = host, table
        self._said: list[Reaction] = []
        self._heard: Moment | None = None
        self._until = -inf

    def hear(self, moment: Moment) -> None:
        host, match = self._host, self._table.match
        if moment is self._heard or moment.event is None or not (host.parts.choices.reactions and host.pace):
            return
        self._heard = moment
        if said := reaction(moment.event, moment.deal, moment.sheet, match.players, match.id, self._said):
            self._said.append(said)
            self._until = host.now + _SECONDS

    def hush(self) -> None:
        self._until = -inf

    def draw(self, page: Page, places: Sequence[Place]) -> None:
        if page.now < self._until:
            said = self._said[-1]
            page.still("speech", said, partial(_draw_bubble, page, places[said.seat], _(said.text)))
            page.wake_at(self._until)


def _draw_bubble(page: Page, place: Place, text: str) -> None:
    box = place.speech
    page.panel(box, _BUBBLE)
    tail = (box.right + 4, box.centre[1] - 6) if place.open_beside else (box.x + 27, box.y - 4)
    page.picture(_tail(page.pixels(16), place.open_beside), tail)
    page.text(text, box.inset(8, 3), Type("bold", 18, INK))


@lru_cache(maxsize=2)
def _tail(pixels: int, sideways: bool) -> Surface:
    outline = "M0 0L16 4L0 16Z" if sideways else "M0 16L6 0L16 16Z"
    return from_svg(f'<path d="{outline}" fill="rgb{_BUBBLE.fill[:3]}"/>', (16, 16), (pixels, pixels))

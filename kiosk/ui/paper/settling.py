"""Absolute points as a guest can follow them: of each two players, the one who earned less pays the difference."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Points
from kiosk.i18n import _
from kiosk.pictures.surfaces import from_svg
from kiosk.ui.kit.geometry import Area, Point, between, ease_in_out, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLUE_INK, FAINT_INK, RED_INK
from kiosk.ui.paper import pen, stationery

_WORDS = 150  # The room for them, in the middle of a column.
_COIN = """<circle cx="13" cy="13" r="12" fill="#f4c24a" stroke="#a87a1c" stroke-width="1.5"/>
<path d="M13 5.5L18.5 13L13 20.5L7.5 13Z" fill="#a87a1c"/>"""


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int


def payments(earned: Points) -> tuple[Payment, ...]:
    """What a seat gets, less what it pays, is its absolute points."""
    pairs = (sorted(pair, key=earned.__getitem__) for pair in combinations(range(len(earned)), 2))
    return tuple(Payment(low, high, earned[high] - earned[low]) for low, high in pairs if earned[low] != earned[high])


def draw_payment(page: Page, payment: Payment, start: Point, end: Point, you: int | None, done: float) -> None:
    """A coin draws an arrow from the payer's column to the payee's. `you` is the seat that is called so."""
    way = 1 if end[0] > start[0] else -1
    pays = _("you pay {points}") if payment.payer == you else _("pays {points}")
    gets = _("you get {points}") if payment.payee == you else _("gets {points}")
    for words, at, ink, written in (
        (pays, start, RED_INK, span(done, 0, 0.25)),
        (gets, end, BLUE_INK, span(done, 0.75, 1)),
    ):
        pen.write(page, words.format(points=payment.points), Area.around(at, _WORDS, 26), 28, ink, done=written)
    tail, tip = (start[0] + way * _WORDS / 2, start[1]), (end[0] - way * _WORDS / 2, end[1])
    if flown := ease_in_out(span(done, 0.15, 0.85)):
        coin = between(tail, tip, flown)
        stationery.wash(page, Area(min(tail[0], coin[0]), coin[1] - 1, abs(coin[0] - tail[0]), 2), (*FAINT_INK, 255))
        if flown == 1:
            page.picture(_arrowhead(page.pixels(14), way), (tip[0] - 5 * way, tip[1]))
        else:
            page.picture(_coin(page.pixels(26)), coin)


@lru_cache(maxsize=1)
def _coin(pixels: int) -> Surface:
    return from_svg(_COIN, (26, 26), (pixels, pixels))


@lru_cache(maxsize=2)
def _arrowhead(pixels: int, way: int) -> Surface:
    tip, back = 7 + 6 * way, 7 - 5 * way
    line = f'stroke="{pen.svg_colour(FAINT_INK)}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return from_svg(f'<path d="M{back} 1.5L{tip} 7L{back} 12.5" fill="none" {line}/>', (14, 14), (pixels, pixels))

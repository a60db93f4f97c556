"""Draws handwriting, the marks for a bid that was made, over or under, and the pencil itself."""

from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Outcome
from kiosk.pictures.surfaces import from_svg, transparent
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.lettering import cut_to_fit, font, one_line
from kiosk.ui.kit.page import SHARE_BEFORE, Align, Page, Words
from kiosk.ui.kit.theme import BLUE_INK, GREEN_INK, RED_INK, SMALLEST_TEXT, Colour

BROWN_INK: Colour = (146, 84, 8)
OUTCOME_INKS: dict[Outcome | None, Colour] = {Outcome.MADE: GREEN_INK, Outcome.OVER: BROWN_INK, Outcome.UNDER: RED_INK}

_FIGURE_MIDDLE = 0.25  # How far above the baseline the middle of a figure is, as a share of the type's size.
_LARGEST_SMALL_SIZE = 28  # Larger writing is kept in a cache of its own.
_SMALLEST_THICK_LETTERS = 20  # Letters of fewer pixels than this are not thickened.
_TREMORS = ((0, 0), (1, 0), (0, -1), (-1, 0), (0, 0), (1, -1), (-1, 1))  # Offsets that make figures look handwritten.
_RING_STEPS = 8  # A ring appears in so many steps as it is drawn.
_TRIANGLES = {
    Outcome.OVER: '<path d="M2.5 20.5L12.6 3.2L21.6 20L3.6 21" fill="none" stroke-width="3.4" {pen}/>',
    Outcome.UNDER: '<path d="M2.6 4.2L21.4 3.4L11.6 21Z" fill="{ink}" stroke-width="2.4" {pen}/>',
}
_PENCIL_SIDE = 96
_PENCIL = """<path d="M2 94L26 92L92 62L86 52L20 84Z" fill="#000" fill-opacity=".13"/>
<g transform="translate(2 94) rotate(-48)">
<path d="M0 0L20 -6.5V6.5Z" fill="#ecc99a"/><path d="M0 0L7.5 -2.5V2.5Z" fill="#1c307a"/>
<path d="M20 -6.5H98V6.5H20Z" fill="#2f54b8"/><path d="M20 -6.5H98V-2.2H18Z" fill="#5c80dc"/>
<path d="M18 2.2H98V6.5H20Z" fill="#203c8c"/><path d="M98 -6.8H107V6.8H98Z" fill="#e2c069"/>
<path d="M101 -6.8H102V6.8H101ZM104 -6.8H105V6.8H104Z" fill="#a8842f"/>
<path d="M107 -6.3H112Q117 -6.3 117 0T112 6.3H107Z" fill="#e58f8a"/></g>"""


class _Writing(NamedTuple):
    """A rendered line of handwriting."""

    surface: Surface
    middle: int  # How far down the surface the middle of a figure is.
    size: int  # The size that was used.
    fits: bool


def ink_for(points: int) -> Colour:
    return RED_INK if points < 0 else BLUE_INK


def write(
    page: Page,
    text: str,
    box: Area,
    size: int,
    colour: Colour = BLUE_INK,
    align: Align = "centre",
    *,
    done: float = 1,
    tremor: int = 0,
) -> None:
    """Write one line by hand, smaller or cut short if it must be.

    `done` is how much of it is written yet, from 0 to 1. `tremor` picks a slight offset, so that neighbouring figures
    look less alike.
    """
    if done <= 0:
        return
    scale = page.scale
    render = _small_writing if size <= _LARGEST_SMALL_SIZE else _large_writing
    writing = render(text, size, colour, round(box.w * scale), scale)
    surface = writing.surface
    width, height = surface.get_size()
    dx, dy = _TREMORS[tremor % len(_TREMORS)]
    x = page.origin[0] + round((box.x + dx) * scale + (box.w * scale - width) * SHARE_BEFORE[align])
    y = page.origin[1] + round((box.y + box.h / 2 + dy * 0.6) * scale) - writing.middle
    sprite = (surface if done >= 1 else surface.subsurface((0, 0, int(width * done), height)), (x, y))
    page.sprites.append(sprite)
    page.words.append(Words(text, writing.size, colour, writing.fits, (sprite,)))


def ring(page: Page, centre: Point, side: float, done: float = 1, tremor: int = 0) -> None:
    """Draw a hand-drawn loop round a figure."""
    if steps := int(done * _RING_STEPS):
        page.picture(_ring(page.pixels(side), page.scale, steps, tremor % 3), centre)


def mark(page: Page, outcome: Outcome | None, centre: Point, side: float) -> None:
    """Draw a ring for made, a hollow triangle pointing up for over, or a solid one pointing down for under."""
    if outcome is Outcome.MADE:
        ring(page, centre, side * 1.2)
    elif outcome:
        page.picture(_triangle(outcome, page.pixels(side)), centre)


def pencil(page: Page, tip: Point) -> None:
    page.picture(_pencil(page.pixels(_PENCIL_SIDE)), (tip[0] + _PENCIL_SIDE / 2 - 2, tip[1] - _PENCIL_SIDE / 2 + 2))


def svg_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _writing(text: str, size: int, colour: Colour, room: int, scale: float) -> _Writing:
    """Render a line of handwriting to fit `room` pixels."""
    text = one_line(text)
    while True:
        pixels = round(size * scale)
        face = font("hand", pixels)
        spread = _thickening(text, pixels)
        width = face.size(text)[0] + spread
        if width <= room or size <= SMALLEST_TEXT:
            break
        fitting_even_size = size * room // width // 2 * 2
        size = max(SMALLEST_TEXT, min(size - 2, fitting_even_size))
    if width > room:
        text = cut_to_fit(text, face, room - spread)
    # The typeface is thin, so it is drawn several times, a pixel apart, to make it bolder.
    thin = face.render(text, True, colour) if text else transparent((0, face.get_height()))
    surface = transparent((thin.get_width() + spread, thin.get_height() + spread // 2))
    surface.blits([(thin, (dx, dy)) for dx in range(spread + 1) for dy in range(spread // 2 + 1)], False)
    return _Writing(surface, face.get_ascent() - round(pixels * _FIGURE_MIDDLE), size, width <= room)


def _thickening(text: str, pixels: int) -> int:
    """Return by how many pixels to widen the strokes. Letters get less than figures, or their loops would fill in."""
    if not any(map(str.isalpha, text)):
        return max(1, round(pixels / 25))
    return round(pixels / 34) if pixels >= _SMALLEST_THICK_LETTERS else 0


_small_writing = lru_cache(maxsize=224)(_writing)
_large_writing = lru_cache(maxsize=20)(_writing)  # It keeps few, since a score that counts up makes many pictures.


def _stroke_attributes(outcome: Outcome) -> str:
    return f'stroke="{svg_colour(OUTCOME_INKS[outcome])}" stroke-linecap="round" stroke-linejoin="round"'


@lru_cache(maxsize=48)
def _ring(pixels: int, scale: float, steps: int, variant: int) -> Surface:
    points = []
    for index in range(4 * steps + 1):
        turn = 1.12 * index / (4 * _RING_STEPS)  # A little more than once round, and not quite closing.
        angle = -0.7 - 0.9 * variant - tau * turn
        radius = 9.6 + 1.3 * turn
        points.append(f"{12 + radius * (cos(angle) - 0.1 * sin(angle)):.2f},{12 + 0.86 * radius * sin(angle):.2f}")
    line = f'<polyline points="{" ".join(points)}" fill="none" stroke-width="{36 * scale / pixels:.2f}"'
    return from_svg(f"{line} {_stroke_attributes(Outcome.MADE)}/>", (24, 24), (pixels, pixels))


@lru_cache(maxsize=12)
def _triangle(outcome: Outcome, pixels: int) -> Surface:
    shape = _TRIANGLES[outcome].format(pen=_stroke_attributes(outcome), ink=svg_colour(OUTCOME_INKS[outcome]))
    return from_svg(shape, (24, 24), (pixels, pixels))


@lru_cache(maxsize=1)
def _pencil(pixels: int) -> Surface:
    return from_svg(_PENCIL, (_PENCIL_SIDE, _PENCIL_SIDE), (pixels, pixels))

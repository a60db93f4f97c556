"""A rating from game to game, against the computer players' marks."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from pygame import Surface

from kiosk.i18n import _
from kiosk.league.rating import MARKS, START
from kiosk.pictures.surfaces import from_svg
from kiosk.text.names import level_name
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLUE_INK, HANDWRITING, RED_INK
from kiosk.ui.paper import pen
from kiosk.ui.paper.stationery import MARGIN_RULING, PRINT, rule_across, rule_down

_MOST_POINTS = 60
_MOST_DOTS = 30
_ROOM = 60  # Of rating, above and below the line.
_BLEED = 8


def draw_curve(page: Page, sheet: Area, values: Sequence[int], real_cards: bool) -> None:
    """The values begin with the one before the first game."""
    if len(values) < 2:
        page.text(_("The first rated game begins the line."), sheet.inset(24), HANDWRITING.but(size=30))
        return
    marks = {START: _("start")} if real_cards else {mark: level_name(level) for level, mark in MARKS.items()}
    goal = min((mark for mark in marks if mark > values[-1]), default=START)
    low, high = min(values) - _ROOM, max(*values, goal) + _ROOM
    plot = Area(sheet.x + 58, sheet.y + 12, sheet.w - 156, sheet.h - 46)

    def height(value: int) -> float:
        return plot.h * (high - value) / (high - low)

    rule_down(page, plot.x, sheet.y, sheet.bottom, MARGIN_RULING)
    below = inf
    for mark, name in marks.items():
        if mark < high and (y := plot.y + height(mark)) < below - 18:
            rule_across(page, plot.x, plot.right + 8, below := y)
            page.text(str(mark), Area(sheet.x + 2, y - 10, 50, 20), PRINT, "right")
            page.text(name, Area(plot.right + 12, y - 10, 84, 20), PRINT, "left")
    games, steps = len(values) - 1, min(len(values) - 1, _MOST_POINTS)
    points = tuple((plot.w * step / steps, height(values[round(games * step / steps)])) for step in range(steps + 1))
    page.picture(_line(points, (plot.w + 2 * _BLEED, plot.h + 2 * _BLEED), page.scale), plot.centre)
    words = _("Rated games: {games} · Highest: {rating}").format(games=games, rating=max(values[1:]))
    page.text(words, Area(plot.x + 10, sheet.bottom - 30, sheet.w - 80, 24), PRINT, "left")


@lru_cache(maxsize=1)
def _line(points: tuple[Point, ...], size: Point, scale: float) -> Surface:
    ink, path = pen.svg_colour(BLUE_INK), "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    dots = [(point, 3.6, BLUE_INK) for point in points[:-1] if len(points) <= _MOST_DOTS] + [(points[-1], 6, RED_INK)]
    drawing = f'<path d="M{path}" fill="none" stroke="{ink}" stroke-width="3" stroke-linejoin="round"/>' + "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{pen.svg_colour(colour)}"/>'
        for (x, y), radius, colour in dots
    )
    pixels = round(size[0] * scale), round(size[1] * scale)
    return from_svg(f'<g transform="scale({scale}) translate({_BLEED} {_BLEED})">{drawing}</g>', pixels, pixels)

"""Draws the three tabs of a person's page: their rivals, the animals that they have beaten, and their rating."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import inf

from pygame import Surface

from kiosk.game import Level
from kiosk.i18n import _
from kiosk.league.people import LADDER, Animal, Person, Rival
from kiosk.league.rating import MARKS, START
from kiosk.pictures.surfaces import from_svg
from kiosk.storage import Store
from kiosk.text.names import animal_face, level_name, listed_name, portrait_of
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.pager import ListRow
from kiosk.ui.kit.theme import BLUE_INK, HANDWRITING, RED_INK, Colour, Finish
from kiosk.ui.paper import pen
from kiosk.ui.paper.highlights import draw_cup
from kiosk.ui.paper.stationery import BOLD_PRINT, HIGHLIGHTER, MARGIN_RULING, PRINT, rule_across, rule_down

_RIVALS_SHOWN = 5
_HEADING_HEIGHT = 30
_PORTRAIT_SIDE = 50
_FADED = Finish((252, 247, 233, 165), _PORTRAIT_SIDE / 2)
_MOST_POINTS = 60  # A longer history is thinned out to so many.
_MOST_DOTS = 30  # A line with more points has a dot only at its end.
_RATING_MARGIN = 60  # Points of rating left free above and below the line.
_BLEED = 8  # Room round the chart for the dots at its edges.


def rival_rows(sheet: Area) -> list[Area]:
    return sheet._replace(y=sheet.y + _HEADING_HEIGHT, h=sheet.h - _HEADING_HEIGHT).rows(_RIVALS_SHOWN, 0)


def draw_rivals(
    page: Page,
    sheet: Area,
    name: str,
    rivals: Sequence[ListRow[Rival]],
    store: Store,
    open_page: Callable[[str], object],
) -> None:
    """Draw how often the person and each rival have finished above one another."""
    if not rivals:
        advice = _("Play with friends, and the score between you is kept here.")
        page.text(advice, sheet.inset(40), HANDWRITING.but(size=30))
        return
    page.text(_("Who finished higher, and how often"), sheet._replace(h=_HEADING_HEIGHT), PRINT)
    for number, shown in enumerate(rivals, 1):
        rival = shown.item
        row = shown.box
        rule_across(page, row.x, row.right, row.y)
        if page.pressed == f"rival-{number}":
            page.panel(row.inset(2), HIGHLIGHTER)
        x, y = row.centre
        page.portrait(portrait_of(name, store), (row.x + 27, y), 42)
        pen.write(page, listed_name(name), Area(row.x + 51, row.y, 176, row.h), 28, BLUE_INK, "right")
        pen.write(page, f"{rival.ahead} : {rival.behind}", Area(x - 42, row.y, 84, row.h), 34, RED_INK)
        pen.write(page, listed_name(rival.name), Area(row.right - 227, row.y, 176, row.h), 28, BLUE_INK, "left")
        page.portrait(portrait_of(rival.name, store), (row.right - 27, y), 42)
        page.control(Control(f"rival-{number}", row, partial(open_page, rival.name)))


def draw_ladder(page: Page, sheet: Area, person: Person, challenge: Callable[[Animal], object]) -> None:
    """Draw the animals by level, each on a cup if the person has beaten it. A touch challenges one."""
    beaten = person.beaten
    next_one = person.next_animal
    rule_across(page, sheet.x, sheet.right, sheet.y + _HEADING_HEIGHT)
    for level, column in zip(Level, sheet.columns(len(Level), 0), strict=True):
        page.text(level_name(level), column._replace(h=_HEADING_HEIGHT), BOLD_PRINT)
        if column.x > sheet.x:
            rule_down(page, column.x, sheet.y, sheet.bottom)
        animals = [animal for animal in LADDER if animal.level is level]
        cells = column._replace(y=column.y + _HEADING_HEIGHT + 2, h=column.h - _HEADING_HEIGHT - 4).rows(
            len(animals), 0
        )
        for animal, cell in zip(animals, cells, strict=True):
            face = animal_face(animal)
            x = cell.x + 32
            y = cell.centre[1]
            if animal == next_one or page.pressed == face.portrait:
                page.panel(cell.inset(3, 1), HIGHLIGHTER)
            if animal in beaten:
                draw_cup(page, (x, y), 62)
                page.portrait(face.portrait, (x, y - 10), 34)
            else:
                page.portrait(face.portrait, (x, y), _PORTRAIT_SIDE)
                if animal != next_one:
                    page.panel(Area.around((x, y), _PORTRAIT_SIDE, _PORTRAIT_SIDE), _FADED)
            name = Area(cell.x + 60, cell.y, cell.w - 62, cell.h)
            page.text(face.name, name, BOLD_PRINT if animal == next_one or animal in beaten else PRINT)
            page.control(Control(face.portrait, cell, partial(challenge, animal)))


def draw_curve(page: Page, sheet: Area, values: Sequence[int], real_cards: bool) -> None:
    """Draw a rating from game to game, with the computer players' ratings as ruled lines.

    The first of `values` is the rating before any game.
    """
    if len(values) < 2:
        page.text(_("The first rated game begins the line."), sheet.inset(24), HANDWRITING.but(size=30))
        return
    marks = {START: _("start")} if real_cards else {mark: level_name(level) for level, mark in MARKS.items()}
    goal = min((mark for mark in marks if mark > values[-1]), default=START)
    low = min(values) - _RATING_MARGIN
    high = max(*values, goal) + _RATING_MARGIN
    plot = Area(sheet.x + 58, sheet.y + 12, sheet.w - 156, sheet.h - 46)

    def height(value: int) -> float:
        return plot.h * (high - value) / (high - low)

    rule_down(page, plot.x, sheet.y, sheet.bottom, MARGIN_RULING)
    below = inf  # The y of the last mark drawn. One that would crowd it is left out.
    for mark, name in marks.items():
        y = plot.y + height(mark)
        if mark < high and y < below - 18:
            below = y
            rule_across(page, plot.x, plot.right + 8, y)
            page.text(str(mark), Area(sheet.x + 2, y - 10, 50, 20), PRINT, "right")
            page.text(name, Area(plot.right + 12, y - 10, 84, 20), PRINT, "left")
    games = len(values) - 1
    steps = min(games, _MOST_POINTS)
    points = tuple((plot.w * step / steps, height(values[round(games * step / steps)])) for step in range(steps + 1))
    page.picture(_line(points, (plot.w + 2 * _BLEED, plot.h + 2 * _BLEED), page.scale), plot.centre)
    words = _("Rated games: {games} · Highest: {rating}").format(games=games, rating=max(values[1:]))
    page.text(words, Area(plot.x + 10, sheet.bottom - 30, sheet.w - 80, 24), PRINT, "left")


def _dot(centre: Point, radius: float, colour: Colour) -> str:
    return f'<circle cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius}" fill="{pen.svg_colour(colour)}"/>'


@lru_cache(maxsize=1)
def _line(points: tuple[Point, ...], size: Point, scale: float) -> Surface:
    ink = pen.svg_colour(BLUE_INK)
    path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    drawing = f'<path d="M{path}" fill="none" stroke="{ink}" stroke-width="3" stroke-linejoin="round"/>'
    if len(points) <= _MOST_DOTS:
        drawing += "".join(_dot(point, 3.6, BLUE_INK) for point in points[:-1])
    drawing += _dot(points[-1], 6, RED_INK)
    pixels = round(size[0] * scale), round(size[1] * scale)
    return from_svg(f'<g transform="scale({scale}) translate({_BLEED} {_BLEED})">{drawing}</g>', pixels, pixels)

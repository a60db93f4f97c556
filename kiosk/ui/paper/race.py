"""The chart of the running scores. Each line has its own dashes and its own dots, as well as its own colour."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from pygame import Surface

from kiosk.game import Sheet
from kiosk.i18n import pgettext
from kiosk.pictures.surfaces import from_svg
from kiosk.text.names import Face
from kiosk.ui.kit.geometry import Area, Point, between, ease_in_out, mix, span
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLUE_INK, GREEN_INK, INK, RED_INK, Colour
from kiosk.ui.paper import pen, stationery
from kiosk.ui.paper.arithmetic import figure
from kiosk.ui.paper.score_grid import kind_of
from kiosk.ui.paper.stationery import FINE_RULING, HEAVY_RULING, MARGIN_RULING, PRINT, rule_across, rule_down, wash

_PAPER = Area(6, 59, 788, 415)
_PLOT = Area(66, 82, 512, 356)
_LABELS = Area(596, 70, 194, 392)
_LABEL_HEIGHT = 84
_SAMPLES = 16  # A line's curve through one deal is drawn as so many straight pieces.
_STEPS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)  # The possible gaps, in points, between two ruled lines.
_MOST_STEPS = 7
_MOST_NUMBERED = 20  # With more deals, only every fifth has its number and its dots.
_BLEED = 4  # Room round a stretch of line for the width of the pen.


class _Dashes(NamedTuple):
    """The pattern of a broken line."""

    length: float
    period: float  # From the start of one dash to the start of the next.


class _LineStyle(NamedTuple):
    """How one seat's line is drawn."""

    ink: Colour
    dashes: _Dashes | None
    dot: str  # In SVG.


_DASHED = _Dashes(6, 12)
_DOTTED = _Dashes(0.5, 6)
_HOLLOW = 'fill="#fcf7e9" stroke="{ink}" stroke-width="2"'
_STYLES = (  # By seat.
    _LineStyle(BLUE_INK, None, '<circle cx="7" cy="7" r="4.6" fill="{ink}"/>'),
    _LineStyle(RED_INK, _DASHED, f'<rect x="3" y="3" width="8" height="8" {_HOLLOW}/>'),
    _LineStyle(GREEN_INK, _DOTTED, '<path d="M7 0.8L13.2 7L7 13.2L0.8 7Z" fill="{ink}"/>'),
    _LineStyle(pen.BROWN_INK, None, '<path d="M7 1L13 12H1Z" fill="{ink}"/>'),
    _LineStyle((118, 48, 150), _DASHED, f'<circle cx="7" cy="7" r="4.4" {_HOLLOW}/>'),
    _LineStyle(INK, _DOTTED, '<path d="M2.5 2.5L11.5 11.5M11.5 2.5L2.5 11.5" stroke="{ink}" stroke-width="2.6"/>'),
)


class Race(NamedTuple):
    """The chart of each seat's running score from deal to deal."""

    sheet: Sheet
    scores: tuple[tuple[int, ...], ...]  # By seat, from before the first deal.
    levels: range  # The scores that are ruled.

    @staticmethod
    def of(sheet: Sheet) -> "Race":
        totals = [sheet.totals_after(number) for number in range(len(sheet.lines) + 1)]
        low = min(-10, *map(min, totals))
        high = max(10, *map(max, totals))
        step = next(step for step in _STEPS if high - low <= step * _MOST_STEPS)
        levels = range(floor(low / step) * step, ceil(high / step) * step + 1, step)
        return Race(sheet, tuple(zip(*totals, strict=True)), levels)

    def point(self, number: int, score: int) -> Point:
        """Return where a score after deal `number` lies on the page."""
        share = (score - self.levels[0]) / (self.levels[-1] - self.levels[0])
        return _PLOT.x + _PLOT.w * number / self.sheet.rules.deals, _PLOT.bottom - _PLOT.h * share

    def draw_grid(self, page: Page, faces: tuple[Face, ...]) -> None:
        rules = self.sheet.rules
        stationery.paper(page, _PAPER)
        self._draw_kinds(page)
        for level in self.levels:
            y = self.point(0, level)[1]
            rule_across(page, _PLOT.x, _PLOT.right, y, stationery.RULING if level else HEAVY_RULING)
            page.text(figure(level), Area(_PAPER.x + 2, y - 10, 48, 20), PRINT, "right")
        rule_down(page, _PLOT.x, _PAPER.y, _PAPER.bottom, MARGIN_RULING)
        page.text(pgettext("column", "deal"), Area(_PAPER.x + 2, _PLOT.bottom + 11, 48, 20), PRINT, "right")
        for number in range(1, rules.deals + 1):
            x = self.point(number, 0)[0]
            rule_down(page, x, _PLOT.y, _PLOT.bottom, FINE_RULING)
            if self._is_numbered(number):
                page.text(str(number), Area(x - 14, _PLOT.bottom + 11, 28, 20), PRINT)
        for seat, y in self._label_middles().items():
            self._draw_label(page, seat, faces[seat], y)

    def draw_stretch(self, page: Page, number: int, seat: int) -> None:
        """Draw one player's line through one deal."""
        near = range(max(0, number - 2), min(number + 2, len(self.scores[seat])))
        points = [self.point(each, self.scores[seat][each]) for each in near]
        slopes = _slopes([y for _, y in points])
        end = near.index(number)
        _draw_stretch(page, seat, points[end - 1], points[end], slopes[end - 1], slopes[end])

    def draw_dot(self, page: Page, number: int, seat: int) -> None:
        if self._is_numbered(number) or number == len(self.sheet.lines):
            page.picture(_dot(seat, page.scale), self.point(number, self.scores[seat][number]))

    def _is_numbered(self, number: int) -> bool:
        return self.sheet.rules.deals <= _MOST_NUMBERED or number % 5 == 0

    def _draw_kinds(self, page: Page) -> None:
        """Shade the blind and special deals, with an icon above each run of them."""
        rules = self.sheet.rules
        x = _PLOT.x
        for kind, deals in groupby(kind_of(rules, terms) for terms in rules.schedule):
            band = _PLOT._replace(x=x, w=_PLOT.w * len(list(deals)) / rules.deals)
            x = band.right
            if kind:
                wash(page, band, kind.shade)
                page.icon(kind.icon, (band.centre[0], band.y - 11), min(18, band.w), INK)

    def _label_middles(self) -> dict[int, float]:
        """Return the y of each seat's label: level with the end of its line, or as near as the other labels allow."""
        totals = self.sheet.totals
        order = sorted(self.sheet.rules.seats, key=lambda seat: -totals[seat])
        height = min(_LABEL_HEIGHT, _LABELS.h / len(order))
        middle = len(order) // 2
        placed: dict[int, float] = {}  # By rank.
        for rank in sorted(range(len(order)), key=lambda rank: abs(rank - middle)):
            highest = placed[rank - 1] + height if rank > middle else _LABELS.y + height * (rank + 0.5)
            lowest = placed[rank + 1] - height if rank < middle else _LABELS.bottom - height * (len(order) - rank - 0.5)
            placed[rank] = max(highest, min(self.point(0, totals[order[rank]])[1], lowest))
        return {seat: placed[rank] for rank, seat in enumerate(order)}

    def _draw_label(self, page: Page, seat: int, face: Face, y: float) -> None:
        x = _LABELS.x
        pen.write(page, face.name, Area(x, y - 34, _LABELS.w, 28), 28, _STYLES[seat].ink, "left")
        page.portrait(face.portrait, (x + 18, y + 14), 36)
        _draw_stretch(page, seat, (x + 46, y + 14), (x + 98, y + 14), 0, 0)
        page.picture(_dot(seat, page.scale), (x + 72, y + 14))
        pen.write(page, figure(self.sheet.totals[seat]), Area(x + 106, y, 84, 28), 28, INK, "left")


def _slopes(heights: list[float]) -> list[float]:
    """Return the rise per deal at each point. It is 0 at a peak, so that a line never shows a score that nobody had."""
    rises = [after - before for before, after in pairwise(heights)] or [0.0]
    pairs = zip([rises[0], *rises], [*rises, rises[-1]], strict=True)
    return [2 * before * after / (before + after) if before * after > 0 else 0.0 for before, after in pairs]


def _draw_stretch(page: Page, seat: int, start: Point, end: Point, slope: float, end_slope: float) -> None:
    """Draw a stretch as a picture of its own. One picture of the whole chart would be mostly empty, and slow."""
    left = page.pixels(start[0] - _BLEED)
    top = page.pixels(min(start[1], end[1]) - _BLEED)
    size = page.pixels(end[0] - start[0] + 2 * _BLEED), page.pixels(abs(end[1] - start[1]) + 2 * _BLEED)
    start, end = ((x - left / page.scale, y - top / page.scale) for x, y in (start, end))
    picture = _stretch(seat, start, end, (slope, end_slope), size, page.scale)
    page.sprites.append((picture, (page.origin[0] + left, page.origin[1] + top)))


@lru_cache(maxsize=56)
def _stretch(seat: int, start: Point, end: Point, slopes: Point, size: tuple[int, int], scale: float) -> Surface:
    curve = [_on_curve(start, end, slopes, index / _SAMPLES) for index in range(_SAMPLES + 1)]
    strokes = _dashed(curve, *dashes) if (dashes := _STYLES[seat].dashes) else [curve]
    path = "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in stroke) for stroke in strokes)
    nib = f'fill="none" stroke="{pen.svg_colour(_STYLES[seat].ink)}" stroke-width="3" stroke-linecap="round"'
    return from_svg(f'<path transform="scale({scale})" d="{path}" {nib}/>', size, size)


def _on_curve(start: Point, end: Point, slopes: Point, t: float) -> Point:
    """Return a point of the cubic that leaves `start` and reaches `end` at the given slopes."""
    bend = t * (1 - t) * ((1 - t) * slopes[0] - t * slopes[1])
    return mix(start[0], end[0], t), mix(start[1], end[1], ease_in_out(t)) + bend


def _dashed(curve: list[Point], dash: float, period: float) -> list[list[Point]]:
    """Cut a curve into dashes. SVG's own dashes are no use: pygame draws them with streaks, from unset memory."""
    lengths = list(accumulate((dist(*pair) for pair in pairwise(curve)), initial=0.0))

    def along(length: float) -> Point:
        index = bisect(lengths, length) - 1
        return between(curve[index], curve[index + 1], span(length, lengths[index], lengths[index + 1]))

    count = round(lengths[-1] / period)
    middles = ((index + 0.5) * lengths[-1] / count for index in range(count))
    return [[along(middle - dash / 2), along(middle + dash / 2)] for middle in middles]


@lru_cache(maxsize=len(_STYLES))
def _dot(seat: int, scale: float) -> Surface:
    side = round(14 * scale)
    return from_svg(_STYLES[seat].dot.format(ink=pen.svg_colour(_STYLES[seat].ink)), (14, 14), (side, side))

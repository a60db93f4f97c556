"""Rectangles, points and easing curves. Layout is in units of an 800×480 screen, whatever the real size."""

from typing import NamedTuple

WIDTH = 800
HEIGHT = 480
Point = tuple[float, float]


class Area(NamedTuple):
    """A rectangle in layout units, given by its top left corner and its size."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> "Area":
        return Area(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def inset(self, dx: float, dy: float | None = None) -> "Area":
        dy = dx if dy is None else dy
        return Area(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Area":
        return Area(self.x + dx, self.y + dy, self.w, self.h)

    def turned(self, degrees: int, pivot: Point) -> "Area":
        """Return this area turned anticlockwise about `pivot` by a multiple of 90 degrees."""
        size = (self.h, self.w) if degrees % 180 else (self.w, self.h)
        return Area.around(turned(self.centre, degrees, pivot), *size)

    def columns(self, count: int, gap: float = 8) -> list["Area"]:
        w = (self.w - gap * (count - 1)) / count
        return [Area(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 8) -> list["Area"]:
        h = (self.h - gap * (count - 1)) / count
        return [Area(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]


SCREEN = Area(0, 0, WIDTH, HEIGHT)


def turned(point: Point, degrees: int, pivot: Point) -> Point:
    """Return a point turned anticlockwise about `pivot` by a multiple of 90 degrees."""
    if degrees % 360 == 0:
        return point
    if degrees % 360 == 180:
        return 2 * pivot[0] - point[0], 2 * pivot[1] - point[1]
    sign = 1 if degrees % 360 == 90 else -1
    return pivot[0] + sign * (point[1] - pivot[1]), pivot[1] - sign * (point[0] - pivot[0])


def span(progress: float, start: float, end: float) -> float:
    """Return how far `progress` is through the stretch from `start` to `end`, from 0 to 1."""
    if progress <= start:
        return 0.0
    return 1.0 if progress >= end else (progress - start) / (end - start)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Ease to a little past 1 and then back, for things that pop up."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def between(start: Point, end: Point, t: float) -> Point:
    return mix(start[0], end[0], t), mix(start[1], end[1], t)

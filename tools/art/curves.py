"""Drawing along paths. These paths use only the absolute commands M, L, Q, C and Z."""

import cmath
import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from tools.art.pen import at, group, shape

_POINTS_TAKEN = {"L": 1, "Q": 2, "C": 3}


def _bezier(controls: list[complex], t: float) -> complex:
    while len(controls) > 1:
        controls = [one + (two - one) * t for one, two in pairwise(controls)]
    return controls[0]


def _traced(d: str) -> list[complex]:
    points: list[complex] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", arguments)]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command in "MZ":
            points += given or points[:1]
            continue
        for start in range(0, len(given), _POINTS_TAKEN[command]):
            controls = [points[-1], *given[start : start + _POINTS_TAKEN[command]]]
            points += [_bezier(controls, step / 24) for step in range(1, 25)]
    return points


def stations(d: str, count: int) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced places from one end to the other, each with the unit direction of travel."""
    points = _traced(d)
    lengths = [0.0, *accumulate(abs(two - one) for one, two in pairwise(points))]
    for step in range(count):
        distance = lengths[-1] * step / (count - 1)
        end = min(max(1, bisect_left(lengths, distance)), len(points) - 1)
        heading = cmath.rect(1, cmath.phase(points[end] - points[end - 1]))
        yield points[end] - heading * (lengths[end] - distance), heading


def through(points: Iterable[complex]) -> str:
    return "M" + "L".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)


def along(d: str, count: int, *motifs: str) -> str:
    """Sets the motifs in turn along a path, each turned to follow it."""
    return group(
        *(
            at(place.real, place.imag, motifs[step % len(motifs)], turn=math.degrees(cmath.phase(heading)))
            for step, (place, heading) in enumerate(stations(d, count))
        )
    )


def swelling(d: str, width: float, bias: float = 1) -> str:
    """The outline of a stroke that comes to a point at both ends. A `bias` under 1 puts its belly early."""
    places = list(stations(d, 21))
    half = [abs(math.sin(math.pi * (step / 20) ** bias)) ** 0.75 * width / 2 for step in range(21)]
    left = [place + heading * 1j * reach for (place, heading), reach in zip(places, half, strict=True)]
    right = [place - heading * 1j * reach for (place, heading), reach in zip(places, half, strict=True)]
    return through(left + right[::-1]) + "Z"


def brush(d: str, colour: str, width: float, bias: float = 1) -> str:
    """Paint a path in pointed strokes. Each M of the path begins a new one."""
    return shape(group(*(swelling("M" + stroke, width, bias) for stroke in d.split("M")[1:])), colour)


def between(first: str, last: str, count: int) -> list[str]:
    """Paths that change step by step from one into the other: locks of hair, pleats."""
    pairs = [(one[0], two[0]) for one, two in zip(stations(first, 24), stations(last, 24), strict=True)]
    return [through(one + (two - one) * step / (count - 1) for one, two in pairs) for step in range(count)]


def spiral(radius: float, turns: float = 1.6) -> str:
    """Return a spiral path, from (radius, 0) clockwise in to the origin."""
    return through(cmath.rect(radius * (1 - step / 44) ** 1.1, math.tau * turns * step / 40) for step in range(41))


def scalloped(d: str, count: int, bulge: float = 0.6) -> str:
    """A clockwise outline redrawn as a row of bumps: curls, fur, lace."""
    places = [place for place, _ in stations(d, count + 1)]
    bumps = ((one + (two - one) * (0.5 - bulge * 1j), two) for one, two in pairwise(places))
    return through(places[:1]) + group(*(f"Q{a.real:.2f} {a.imag:.2f} {b.real:.2f} {b.imag:.2f}" for a, b in bumps))


def star(points: int, outer: float, inner: float) -> str:
    corners = range(2 * points)
    return through(cmath.rect(inner if n % 2 else outer, math.pi * (n / points - 0.5)) for n in corners) + "Z"

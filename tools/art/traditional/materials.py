"""The courts' colours, cloths and jewels. Light falls from the upper left."""

import random

from tools.art.curves import along, between, brush, scalloped, spiral, star, swelling
from tools.art.pen import (
    around,
    at,
    blurred,
    darker,
    dot,
    faint,
    graded,
    group,
    inside,
    lighter,
    line,
    mirrored,
    oval,
    oval_path,
    papered,
    shape,
)

INK = "#2a1518"
RED = "#c8202c"
WINE = "#8a1834"
ROSE = "#ee8c94"
ORANGE = "#e8661e"
GOLD = "#f2bb3c"
OLD_GOLD = "#b07a1c"
GREEN = "#1c7c48"
LEAF = "#5aa040"
TEAL = "#0e8488"
BLUE = "#2456a8"
NAVY = "#1e2a5c"
VIOLET = "#5c3488"
STEEL = "#bccadb"
WHITE = "#fffcf4"
SABLE = "#6e4226"
WOOD = "#96582a"


def solid(d: str, colour: str, *decoration: str, depth: float = 5, edge: float = 1.15) -> str:
    """An inked shape with a shaded rim, which casts a little shadow. Decoration is clipped to it."""
    shade = darker(colour, 0.6) if colour != GOLD else "#8a4a08"
    rim = blurred(2 if depth > 3 else 1, 0.5, at(-depth * 0.28, -depth * 0.2, line(d, shade, depth)))
    shadow = blurred(1, 0.3, at(0.5, 1.2, shape(d, INK))) if depth > 2 else ""
    return group(shadow, shape(d, colour), inside(d, *decoration, rim), line(d, INK, edge))


def gilt(d: str, *decoration: str) -> str:
    sheen = graded(d, "#f6c74a", "#fff0ae", "#f0b42e", "#c88618", towards=(1, 0.3))
    return group(sheen, inside(d, *decoration), line(d, INK, 1))


def steel(d: str, *decoration: str) -> str:
    sheen = graded(d, "#a9bad0", "#ffffff", "#aebfd4", "#66799a", towards=(1, 0.15))
    return group(sheen, inside(d, *decoration), line(d, INK, 1.1))


def pearl(radius: float = 2) -> str:
    return dot(0, 0, radius, WHITE, INK, 0.55)


def gem(colour: str, radius: float = 2.6) -> str:
    setting = dot(0, 0, radius + 1, GOLD, INK, 0.55)
    return setting + dot(0, 0, radius, colour) + dot(-radius * 0.35, -radius * 0.35, radius * 0.3, WHITE)


def lozenge(colour: str, size: float = 3) -> str:
    return shape(f"M{-size * 1.3} 0L0 {-size}L{size * 1.3} 0L0 {size}Z", colour, INK, 0.5)


def brooch(x: float, y: float, colour: str, radius: float = 4) -> str:
    return at(x, y, around(10, at(0, radius + 2, pearl(radius * 0.38))), gem(colour, radius))


def drop(x: float, y: float, colour: str = WHITE, scale: float = 1) -> str:
    pendant = shape("M0 1C4.5 6 2.5 9 0 9C-2.5 9 -4.5 6 0 1Z", colour, INK, 0.6)
    return at(x, y, pendant, dot(0, 0, 1.4, GOLD, INK, 0.5), scale=scale)


def band(d: str, width: float, colour: str = GOLD, count: int = 0, *motifs: str) -> str:
    """A braid or hem, set with `count` motifs."""
    strip = line(d, INK, width + 1.8) + line(d, darker(colour, 0.22), width) + line(d, colour, width * 0.62)
    return strip + (along(d, count, *motifs) if count else "")


def pearls(d: str, count: int, radius: float = 1.8) -> str:
    return along(d, count, pearl(radius))


def folds(d: str, colour: str, width: float = 1.8) -> str:
    return faint(0.75, brush(d, darker(colour, 0.6), width)) + faint(0.4, at(-1.8, 0, brush(d, lighter(colour), width)))


def brocade(motif: str, step: float) -> str:
    """A half-drop repeat to go inside solid()."""
    spots = ((0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5))
    tile = group(*(at(x * step, y * step, motif) for x, y in spots))
    return papered("M-200 -200H300V300H-200Z", tile, step, step)


def florets(colour: str = GOLD, step: float = 15) -> str:
    return brocade(around(4, oval(0, 2.3, 1.2, 1.7, colour)), step)


def stars(colour: str = GOLD, step: float = 15) -> str:
    return brocade(shape(star(4, 3.8, 1.2), colour), step)


def trellis(colour: str = GOLD, step: float = 10) -> str:
    half = step / 2
    return brocade(line(f"M{-half} 0L0 {-half}L{half} 0L0 {half}Z", colour, 0.6) + dot(0, 0, 0.8, colour), step * 1.0)


def damask(colour: str = GOLD, step: float = 20) -> str:
    leaves = mirrored(brush("M0 4C2 -1 6 -3 6 1", colour, 1.9), brush("M0 4Q2 7 4 5", colour, 1.2))
    return brocade(leaves + brush("M0 4L0 -6", colour, 3), step)


def scrolls(colour: str = GOLD, step: float = 16) -> str:
    return brocade(brush(spiral(5.2), colour, 1.3) + brush("M5 0Q6 -4 9 -5", colour, 1.8), step)


def ermine(d: str) -> str:
    tail = brush("M0 -2Q.8 1 0 4.5", INK, 2.3, 1.3) + group(dot(-1.4, -2.2, 0.55, INK), dot(1.4, -2.2, 0.55, INK))
    return solid(d, WHITE, brocade(tail, 17), depth=3.4)


def fur(d: str, tufts: int, colour: str = SABLE) -> str:
    chance = random.Random(0)
    shades = (lighter(colour, 0.35), darker(colour, 0.35))
    hairs = (
        at(
            chance.uniform(2, 22),
            chance.uniform(3, 21),
            brush("M0 -3Q1 0 0 3", shades[n % 2], 0.7),
            turn=chance.uniform(-30, 30),
        )
        for n in range(44)
    )
    pelt = brocade(at(-12, -12, *hairs), 24)
    return solid(scalloped(d, tufts * 3 // 2, 0.45) + "Z", colour, pelt, depth=5, edge=0.9)


def hair(d: str, colour: str, *partings: tuple[str, str, int]) -> str:
    """Return hair with this outline. Each parting is two locks, and how many to draw between them."""
    locks = [lock for first, last, count in partings for lock in between(first, last, count)]
    dark = faint(0.8, *(brush(lock, darker(colour, 0.55), 0.95) for lock in locks))
    light = faint(0.65, at(-1.1, -0.4, *(brush(lock, lighter(colour, 0.42), 1.1) for lock in locks)))
    return solid(d, colour, light, dark, depth=3, edge=1)


def curl(colour: str, radius: float = 4.5) -> str:
    return dot(0, 0, radius, colour, INK, 0.8) + brush(spiral(radius * 0.85, 1.3), darker(colour, 0.55), 1)


def plait(d: str, count: int, colour: str) -> str:
    strand = shape(swelling("M-5 -4.5Q2 -5 6 1.5", 6), colour, INK, 0.7)
    strand += brush("M-3 -4Q1 -4 4 -.5", lighter(colour, 0.45), 1.1)
    return line(d, darker(colour), 6) + along(d, count, strand + at(2.5, 0, strand, turn=180, wide=-1))


def plume(d: str, width: float, colour: str) -> str:
    barbs = along(d, 15, faint(0.55, line(f"M5 {-width / 2}Q1 -3 0 0Q1 3 5 {width / 2}", darker(colour), 0.6)))
    outline = scalloped(swelling(d, width, 1.35), 26, -0.35) + "Z"
    return solid(outline, colour, barbs, brush(d, darker(colour), 1.2), depth=2.5, edge=0.85)


def ball(x: float, y: float, radius: float) -> str:
    return gilt(oval_path(x, y, radius))

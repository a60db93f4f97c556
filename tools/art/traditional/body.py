"""Faces and hands. A face is drawn about the point between its eyes, turned three-quarters to the right."""

from typing import NamedTuple

from tools.art.curves import brush
from tools.art.pen import at, blurred, darker, dot, faint, group, inside, line, mix, oval, shape
from tools.art.traditional.materials import GOLD, INK, WHITE, hair, solid

FAIR = "#fde3cb"
RUDDY = "#f8d0ac"
TAN = "#e4ae7c"

_LINE = "#6b3524"
_WOMAN = (
    "M-17 -12C-15 -28 15 -28 17 -11C17.6 -6 16.6 -3 17 1C17.8 8 15 16 10 22C7.5 25 3.5 25.5 0 24C-9 20.5 -16 13 -17 3Z"
)
_MAN = (
    "M-18 -12C-16 -28 15 -28 17.5 -11C18.4 -6 16.6 -3 17.2 1C18.4 7 16 16 12 23C10 27 4 27.5 0 26C-9 23 -16 18 -18 5Z"
)
_NOSES = {
    "small": "M6.4 -3C5.6 2 7.6 6 8.8 8.6C9.2 10.4 7 11 5.6 11.2",
    "straight": "M6.4 -4C5.8 0 8.4 6 10.2 9.4C10.6 11.4 7.6 12 5.8 12.4",
    "eagle": "M6.2 -4C5.8 -1 10.6 2 11.6 10C11.4 12.4 8 12 6 12.8",
    "round": "M6.4 -4C5.6 1 7.4 4 9.6 7C12.2 11 8 12.6 5.6 12.4",
}


class Looks(NamedTuple):
    skin: str
    hair: str
    eyes: str
    nose: str = "straight"
    woman: bool = False
    old: bool = False
    frown: float = 0  # How far the inner ends of the brows come down.
    smile: float = 0.6
    gaze: float = 0  # -1 looks back over the shoulder, 1 looks ahead.
    lids: float = 0  # How far the upper lids droop.


def _shadow(skin: str) -> str:
    return mix(skin, "#b0502c", 0.55)


def _eye(looks: Looks, outward: int) -> str:
    """Return an eye with its outer corner to the right."""
    top = (-3.9 if looks.woman else -3.4) + looks.lids
    lid = f"M-4.6 .9C-3 {top} 2.4 {top} 5 0"
    white = lid + "C3 2.8 -1.6 3 -4.6 .9Z"
    x = looks.gaze * outward * 1.3
    iris = dot(x, -0.2, 2.55, looks.eyes) + dot(x, -0.2, 1.35, INK) + dot(x - 0.8 * outward, -1, 0.6, WHITE)
    brow = f"M-5.4 {-5.4 + looks.frown}C-2 {-7.8 + looks.frown / 2} 3 -8.6 7 -4.8"
    return group(
        blurred(1, 0.45, oval(-0.5, -2.4, 5.4, 3, _shadow(looks.skin))),
        shape(white, WHITE, _LINE, 0.4),
        inside(white, iris),
        line(lid, INK, 0.8),
        brush(lid + ("L7 -1.4" if looks.woman else ""), INK, 1.5, 1.4),
        brush("M-3.8 -2.2C-1.6 -4.8 2.6 -4.8 5 -2.2", _LINE, 0.5),
        brush("M-2.6 4Q1 5.4 4.6 3M5.6 1L7.6 2", _LINE, 0.5) if looks.old else "",
        brush(brow, darker(looks.hair, 0.45), 1.35 if looks.woman else 2.4, 0.7),
    )


def _mouth(looks: Looks) -> str:
    corner = -looks.smile
    lips = "#cc2c3c" if looks.woman else mix(looks.skin, "#b83a34", 0.6)
    full = 1 if looks.woman else 0.7
    upper = f"M-5 {corner}Q-2.5 {-full} -.8 {-2 * full}L.5 {-1.3 * full}L1.7 {-2 * full}Q3 {-full} 4.4 {corner}"
    return group(
        shape(upper + f"C3 {4 * full} -2.6 {4 * full} -5 {corner}Z", lips),
        faint(0.5, oval(0.4, 1.6 * full, 1.5, 0.5, WHITE)),
        brush(f"M-6 {corner - 0.3}C-2 .8 2 .8 5 {corner - 0.3}", "#5c1418", 0.9),
    )


def face(looks: Looks) -> str:
    outline = _WOMAN if looks.woman else _MAN
    shadow = _shadow(looks.skin)
    modelling = group(
        blurred(2, 0.55, at(2, -1, line("M-16 -20L-18 4C-16 14 -8 22 0 27", shadow, 5))),
        blurred(2, 0.45, line("M-18 -19L18 -19", shadow, 8)),
        blurred(2, 0.42 if looks.woman else 0.3, dot(-6.5, 9.5, 4.8, "#f0505a"), dot(15, 9, 3.2, "#f0505a")),
        blurred(1, 0.5, shape("M7 -3L11 9L8 13.4L3 12.6L8 9Z", shadow), oval(4.4, 21.4, 2.8, 0.8, shadow)),
    )
    return group(
        shape(outline, looks.skin),
        inside(outline, modelling, at(-5, 0, _eye(looks, -1), wide=-1), at(11.4, 0, _eye(looks, 1), wide=0.76)),
        line(outline, INK, 0.95),
        brush(_NOSES[looks.nose], _LINE, 1.15, 1.5),
        brush("M2.6 8.4C.6 10 1.8 11.8 4.4 11.2", _LINE, 0.85),
        brush("M-8 -11.6Q2 -13.6 12 -11.8M0 9Q-3.6 11 -5 15", _LINE, 0.55) if looks.old else "",
        at(4.8, 16.4 if looks.woman else 17.6, _mouth(looks)),
    )


def ear(looks: Looks) -> str:
    outline = "M-15.5 0C-18 -5 -22.5 -3 -21.6 2.6C-21 7 -18.6 11 -15.4 9"
    return shape(outline, looks.skin, INK, 0.85) + brush("M-17 1C-20.6 -3 -20.6 4 -17.4 6.6", _LINE, 0.8)


def neck(looks: Looks) -> str:
    """Return the neck, down to the bosom. A collar or neckline covers what should not show."""
    d = "M-11 12C-9 28 -11 33 -30 39L-24 62L24 62L29 39C11 34 8 30 9 16Z"
    d = d if looks.woman else "M-14 10L-15 40L12 40L11 16Z"
    under_chin = blurred(1, 0.7, shape("M-14 12L10 20L9 28Q-3 31 -14 18Z", _shadow(looks.skin)))
    return shape(d, looks.skin) + inside(d, under_chin) + line(d, INK, 0.9)


def moustache(colour: str, tip: float = 20, reach: float = 13) -> str:
    """Return a moustache. `tip` is the height of its ends: 12 is twirled up, 26 droops."""
    wing = f"M0 13C-4 10.5 -7 {13 + (tip < 15) * 4} {-reach} {tip}C-8 {max(tip, 19) + 1} -2 17.6 0 15.4Z"
    combed = hair(wing, colour, (f"M0 13.4Q-5 13 {-reach} {tip}", f"M0 15Q-6 18 {-reach} {tip}", 2))
    return at(5.6, 0, combed) + at(5.6, 0, combed, wide=-0.85)


def beard(colour: str, end: str, left: str, right: str) -> str:
    """Return a beard whose outline `end` joins the far cheek to the near one, combed from `left` to `right`."""
    d = f"M-17 2C-14 11 -8 14 -3 16C-1 23.4 10 23.4 12 16Q16 13 17.6 7{end}Z"
    return hair(d, colour, (left, right, 11))


def _finger(d: str, skin: str, width: float = 3.5) -> str:
    return line(d, INK, width + 1.5) + line(d, skin, width)


def fist(skin: str) -> str:
    """Return a fist closed round an upright staff at x=0, with the wrist below and to the right."""
    palm = "M-1 -8C6 -11 12 -6 13 1C13.4 6 14 9 16 13L6 18C5 13 1 11 -1 8Z"
    fingers = ("M4 7.4Q0 6 -3.4 7.6", "M5 3.6Q0 1.8 -4.8 3.8", "M5 -.4Q0 -2.2 -5.4 0", "M5 -4.4Q0 -6.4 -5 -4")
    return group(
        _finger("M6 -6Q3 -11 -1.6 -10.4", skin),
        shape(palm, skin, INK, 0.85),
        *(_finger(finger, skin) for finger in fingers),
        shape("M3 -7C7 -8 10 -5 11 0L8 11L3.4 9Z", skin),
        inside(palm, blurred(1, 0.6, line("M13 -4L15 16", _shadow(skin), 4))),
    )


def open_hand(skin: str) -> str:
    """Return a hand laid on the breast, from the wrist at the origin towards the right."""
    back = "M0 -4.4C5 -5 8 -7 14 -6.4L14 6.4C8 7 5 4.6 0 4.4Z"
    fingers = ("M12 5Q17 6 21 7.4", "M13 1.8Q19 1.6 24.4 3", "M13 -1.6Q20 -2.4 26 -1.2", "M13 -4.8Q19 -6.4 24.4 -5.6")
    return group(
        _finger("M6 -4Q10 -9 15 -10.4", skin, 3.1),
        shape(back, skin, INK, 0.85),
        *(_finger(finger, skin, 2.8) for finger in fingers),
        shape("M3 -4L9 -7L14.6 -5.8L14.6 6L8 5.4Z", skin),
        dot(18, 1.9, 1.3, GOLD, INK, 0.4),
    )


def holding(x: float, y: float, skin: str, sleeve: str, cuff: str, *decoration: str) -> str:
    """Return a fist at (x, y), and the forearm that rises to it from the girdle."""
    arm = solid("M3 17L18 10C24 18 27 28 26 44L-6 44C-3 34 2 26 3 17Z", sleeve, *decoration)
    return at(x, y, fist(skin), arm, solid("M1.6 15.4Q9 14 17.6 8L21 14Q13 21 2.6 22.4Z", cuff, depth=2))


def resting(x: float, y: float, skin: str, sleeve: str, cuff: str, *decoration: str) -> str:
    """Return a hand on the breast with its wrist at (x, y), and the forearm."""
    arm = solid("M-3 -6.4C-14 -11 -26 -13 -36 -9C-43 -2 -42 12 -32 14C-20 14 -12 10 -3 6.4Z", sleeve, *decoration)
    return at(x, y, open_hand(skin), arm, solid("M1.4 -6Q3 0 1.4 6L-5.4 8Q-3.6 0 -5.4 -8Z", cuff, depth=2), turn=-20)

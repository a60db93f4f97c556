"""The portraits that the box lends to guests who have chosen none. Each must suit a man or a woman alike."""

from tools.art.curves import scalloped, star
from tools.art.pen import at, dot, group, line, mirrored, oval_path, shape
from tools.art.portraits.features import bow_tie, jacket, jumper
from tools.art.portraits.people import BLACK, BRONZE, BROWN, FAIR, LEATHER, OLIVE, PEACH, face, glasses, grin, smile
from tools.art.traditional.materials import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    band,
    brocade,
    gem,
    gilt,
    hair,
    plume,
    solid,
)

_CHESTNUT = "#70401c"
_GINGER = "#d0681c"
_FLAX = "#e8bc60"
_FUR = "#b89870"
_TWEED = "#b08c50"
_STRAW = "#f4d478"


def _head(skin: str, colour: str) -> str:
    """Return a face with hair of this colour down to its ears, ready for a hat and a mouth."""
    behind = mirrored(hair("M14 -20C30 -18 29 2 27 12Q22 14 16 10Z", colour, ("M24 -12L26 10", "M20 -4L21 10", 3)))
    fringe = hair("M-22 -1V-22H22V-1Q16 -6 11 -13Q-4 -7 -17 -9Z", colour, ("M8 -20L-18 -14", "M9 -14L-14 -10", 3))
    return group(behind, face(skin), fringe)


def _brim(width: float, colour: str) -> str:
    return solid(oval_path(0, -17, width, 5.4), colour, depth=3)


def sailor() -> str:
    return group(
        jumper(WHITE, line("M-50 32H50M-50 38H50M-50 44H50", BLUE, 3)),
        _head(PEACH, _GINGER),
        solid("M-21 -19C-42 -30 -12 -37 0 -37C12 -37 42 -30 21 -19Z", WHITE),
        solid("M-22 -22Q0 -26 22 -22V-14Q0 -18 -22 -14Z", NAVY, depth=2),
        solid(oval_path(0, -38, 5, 4), RED, depth=2),
        grin(),
    )


def jester() -> str:
    horn = "M0 -16V-30C12 -42 34 -36 36 -16Q28 -24 22 -13Z"
    return group(
        jumper(VIOLET),
        solid("M-24 24L-22 39L-12 34L-7 45L0 37L7 45L12 34L22 39L24 24Z", GOLD, depth=3),
        _head(FAIR, _CHESTNUT),
        mirrored(solid(horn, RED), gilt(oval_path(36, -13, 3.6))),
        solid("M-10 -18Q-9 -32 0 -40Q9 -32 10 -18Z", GREEN, depth=3),
        gilt(oval_path(0, -40, 3.4)),
        band("M-22 -13Q0 -21 22 -13", 4.4),
        grin(),
    )


def detective() -> str:
    return group(
        jacket(_TWEED),
        _head(OLIVE, BLACK),
        _brim(33, _TWEED),
        solid("M-20 -18L-16 -37Q-8 -40 0 -35Q8 -40 16 -37L20 -18Q0 -13 -20 -18Z", _TWEED, depth=4),
        band("M-18.4 -20Q0 -16 18.4 -20", 4, WINE),
        smile(),
    )


def skier() -> str:
    return group(
        jumper(TEAL),
        _head(BROWN, BLACK),
        band("M-14 27Q0 36 14 27", 8, RED),
        solid(oval_path(0, -39, 6.4), WHITE, depth=3),
        solid("M-23 -15C-24 -42 24 -42 23 -15Z", RED, brocade(dot(0, 0, 1.1, WHITE), 8)),
        band("M-22 -13Q0 -20 22 -13", 7, WHITE),
        grin(),
    )


def painter() -> str:
    stains = dot(-22, 36, 3, RED), dot(20, 38, 3.4, BLUE), dot(-12, 43, 2.4, GOLD)
    return group(
        jumper(WHITE, *stains),
        _head(FAIR, BLACK),
        band("M-12 27Q0 35 12 27", 5, GOLD),
        line("M3 -34L5 -41", INK, 2.6),
        solid("M-21 -15C-42 -20 -24 -37 2 -36C26 -36 32 -24 21 -17Q0 -21 -21 -15Z", RED),
        smile(),
    )


def magician() -> str:
    return group(
        jacket(BLACK),
        bow_tie(RED),
        _head(BRONZE, _CHESTNUT),
        _brim(31, BLACK),
        solid("M-17 -18L-19 -41Q0 -45 19 -41L17 -18Q0 -14 -17 -18Z", BLACK, depth=3),
        band("M-16 -22Q0 -18 16 -22", 5, RED),
        at(0, -33, shape(star(5, 5.4, 2.3), GOLD)),
        grin(),
    )


def rider() -> str:
    return group(
        jumper(BLUE),
        _head(PEACH, _FLAX),
        solid("M-15 25Q0 33 15 25L0 44Z", RED, brocade(dot(0, 0, 0.9, WHITE), 6), depth=3),
        solid("M-18 -18L-14 -38Q-6 -41 0 -36Q6 -41 14 -38L18 -18Z", LEATHER, depth=4),
        solid("M-37 -25Q0 -15 37 -25Q30 -11 0 -12Q-30 -11 -37 -25Z", LEATHER, depth=3),
        at(0, -28, shape(star(5, 5, 2.2), GOLD, INK, 0.6)),
        smile(),
    )


def explorer() -> str:
    flap = scalloped("M19 -16C36 -16 34 20 22 20C18 10 19 -4 19 -16", 9, 0.35) + "Z"
    front = scalloped("M-22 -12L-21 -29L21 -29L22 -12L-22 -12", 18, 0.3) + "Z"
    return group(
        jumper(ORANGE, line("M0 30V56", INK, 1.2)),
        _head(OLIVE, BLACK),
        solid("M-25 -14C-28 -45 28 -45 25 -14Z", LEATHER),
        mirrored(solid(flap, _FUR, depth=3)),
        solid(front, _FUR, depth=3),
        grin(),
    )


def scholar() -> str:
    return group(
        jacket(WINE),
        _head(BROWN, BLACK),
        solid("M-21 -28H21V-13Q0 -19 -21 -13Z", NAVY, depth=2),
        solid("M0 -40L35 -29L0 -20L-35 -29Z", NAVY, depth=3),
        line("M0 -30L28 -27V-14", GOLD, 1.5),
        solid("M28 -16L31 -6H25Z", GOLD, depth=2),
        glasses(GOLD),
        grin(),
    )


def archer() -> str:
    return group(
        jumper(GREEN, line("M-24 26L14 56", LEATHER, 6)),
        _head(FAIR, _GINGER),
        solid("M-22 -16Q-12 -32 -2 -41Q14 -34 22 -16Z", GREEN),
        plume("M12 -20C18 -26 24 -30 27 -37", 9, RED),
        solid("M-28 -12L-24 -24Q0 -19 24 -24L28 -12Q0 -17 -28 -12Z", GREEN, depth=3),
        smile(),
    )


def knight() -> str:
    return group(
        jumper(STEEL, shape("M-13 20H13V60H-13Z", BLUE, INK, 1)),
        _head(BRONZE, BLACK),
        solid("M-23 -12C-24 -30 -6 -32 0 -43C6 -32 24 -30 23 -12Z", STEEL, line("M0 -43V-12", GOLD, 2)),
        band("M-23 -12Q0 -18 23 -12", 5),
        at(0, -15, gem(RED, 3.2)),
        smile(),
    )


def gardener() -> str:
    return group(
        jumper(WHITE, mirrored(line("M17 24L14 56", GREEN, 6))),
        _head(PEACH, _CHESTNUT),
        _brim(37, _STRAW),
        solid("M-20 -18C-20 -42 20 -42 20 -18Q0 -13 -20 -18Z", _STRAW, depth=4),
        band("M-19 -20Q0 -16 19 -20", 4, BLUE),
        grin(),
    )

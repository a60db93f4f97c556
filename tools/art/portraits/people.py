"""The avatars that guests choose from. They are people, so that nobody is taken for a computer player."""

from kiosk.pictures.catalog import Mood
from tools.art.curves import along, brush, scalloped, star
from tools.art.pen import around, at, darker, dot, faint, graded, group, inside, line, mirrored, oval, oval_path, shape
from tools.art.portraits.features import blush, both_sides, bow_tie, eyes, jacket, jumper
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
    drop,
    gem,
    gilt,
    hair,
    pearls,
    plait,
    plume,
    solid,
    stars,
)

FAIR, PEACH, OLIVE, BRONZE, BROWN = "#ffe0c8", "#f8c8a0", "#e8b484", "#c88858", "#96603c"
BLACK, _SILVER, LEATHER = "#302838", "#ece8e4", "#80502c"
_HEAD = both_sides("M0 -22C14 -22 21 -13 21 0C21 15 12 25 0 25")


def face(skin: str, iris: str = "#4c2810", brows: str = INK, lid: str = "") -> str:
    """Return a face with its neck and ears, and no mouth."""
    return group(
        solid("M-8 18H8V28Q0 35 -8 28Z", darker(skin, 0.1), depth=2),
        mirrored(solid(oval_path(21, 4, 4, 5), skin, depth=2)),
        solid(_HEAD, skin, blush(13, 10), depth=4),
        eyes(Mood.CALM, 8.8, 1.5, 3.3, iris, lid),
        mirrored(brush("M4.5 -5.4Q9 -8.6 14 -5", brows, 1.9)),
        line("M-2.4 9.4Q0 11.6 2.4 9.4", darker(skin, 0.5), 1.1),
    )


def smile() -> str:
    return line("M-6.4 15Q0 20.4 6.4 15", INK, 1.2)


def grin() -> str:
    mouth = "M-7.4 14Q0 15.6 7.4 14C6 22.6 -6 22.6 -7.4 14Z"
    within = oval(0, 21, 4.4, 2.6, "#f07480"), shape("M-8 13H8V16.6H-8Z", WHITE)
    return shape(mouth, WINE) + inside(mouth, *within) + line(mouth, INK, 0.9)


def _lips(colour: str = RED) -> str:
    lips = both_sides("M0 15.2C2 13.6 3.6 14.8 6.4 15C4 19.4 2 19.8 0 19.8")
    return shape(lips, colour) + line("M-6.4 15Q0 18 6.4 15", darker(colour, 0.6), 0.7)


def _lashes() -> str:
    return mirrored(brush("M6 -1.4Q10 -3.4 12.4 -.6L15 -2", INK, 1.4))


def _moustache(colour: str) -> str:
    return mirrored(solid("M0 12C5 8 10 15 16 10C15 18 5 18 0 14.4Z", colour, depth=2, edge=0.9))


def glasses(frame: str) -> str:
    return mirrored(dot(9, 1.5, 6.8, "#ffffff22", frame, 1.4), line("M16 0L21 -1M0 0L2.2 .6", frame, 1.4))


def captain() -> str:
    beard = scalloped("M22 2C26 24 10 34 0 34C-10 34 -26 24 -22 2", 11, 0.4) + "Q-17 14 0 12Q17 14 22 2Z"
    anchor = line("M0 -4V4M-2.4 -2H2.4M-4.4 1Q0 7 4.4 1", GOLD, 1.3)
    return group(
        jacket(NAVY, mirrored(line("M24 29L36 35M23 33L35 39", GOLD, 2))),
        face(PEACH, "#3c78b8", "#9c948c"),
        solid(beard, _SILVER, depth=3),
        line("M-4 19.4Q0 22.4 4 19.4", INK, 1.2),
        _moustache(WHITE),
        solid("M-21 -18C-44 -30 -12 -39 0 -39C12 -39 44 -30 21 -18Z", WHITE),
        solid("M-21 -22Q0 -26 21 -22V-14H-21Z", NAVY, depth=2),
        solid("M-22 -14Q0 -19 22 -14Q0 -4 -22 -14Z", BLACK, faint(0.4, brush("M-13 -13L2 -12", WHITE, 1.6)), depth=2),
        band("M-20 -15.6Q0 -20 20 -15.6", 1.4),
        at(0, -28, dot(0, 0, 6.6, NAVY, INK, 0.8), anchor),
    )


def beauty() -> str:
    flax = "#f0c060"
    crown = both_sides("M0 -45C8 -37 34 -38 35 -12C35 -4 28 2 21 4L0 4")
    jewels = along("M-28 -10C-26 -28 -10 -30 0 -34C10 -30 26 -28 28 -10", 7, gem(TEAL, 2), gem(GOLD, 1.4))
    return group(
        solid(crown, RED, line(crown, GOLD, 5), jewels),
        jumper(WHITE, mirrored(shape("M13 20H21L23 44H0V41H14Z", RED, INK, 0.8)), shape("M-23 42H23V60H-23Z", RED)),
        face(FAIR, "#3c88c8", "#a87420"),
        mirrored(
            hair("M0 -23C16 -23 24 -12 21 3Q16 -10 0 -15Z", flax, ("M2 -21Q18 -20 21 -4", "M2 -17Q14 -13 19 -4", 3))
        ),
        pearls("M-22 -6C-20 -28 20 -28 22 -6", 15, 1.9),
        pearls("M-11 27Q0 39 11 27", 7),
        plait("M20 10C26 22 27 32 23 48", 8, flax),
        _lashes(),
        _lips(),
    )


def cosmonaut() -> str:
    visor = oval_path(0, 2, 24, 23)
    glare = faint(0.75, brush("M-20 -2Q-18 -14 -7 -18", WHITE, 2.6))
    fringe = hair("M-24 -2V-24H24V-4Q14 -8 10 -14Q-6 -6 -24 -2Z", "#70401c", ("M8 -22L-22 -14", "M9 -15L-20 -5", 3))
    return group(
        jumper(ORANGE, mirrored(line("M20 24L17 56", WHITE, 4))),
        band("M-21 27Q0 41 21 27", 6, STEEL, 5, dot(0, 0, 1, INK)),
        mirrored(solid("M29 -8H35Q38 2 35 12H29Z", STEEL, depth=2)),
        solid(oval_path(0, -3, 32, 34), WHITE),
        shape(visor, NAVY),
        inside(visor, at(0, -1, face(PEACH), grin()), fringe, glare),
        band(visor, 2.4, STEEL),
        at(0, -29, shape(star(5, 6, 2.5), RED, INK, 0.6)),
    )


def pilot() -> str:
    lens = oval_path(10, -19, 7.6, 6.4)
    goggles = mirrored(graded(lens, "#d8f4ff", "#48a0d0"), band(lens, 1.8), brush("M6 -19Q7 -23 11 -23", WHITE, 1.4))
    helmet = both_sides("M0 -32C20 -32 27 -18 27 0C28 12 26 20 21 21C17 16 19 2 17 -7C12 -11 6 -11 0 -11")
    return group(
        solid("M14 24C28 14 36 24 48 14L48 26C36 34 28 26 16 32Z", RED, depth=3),
        jumper(LEATHER),
        mirrored(solid(scalloped("M10 24L28 26L24 42L4 44L10 24", 9, 0.4) + "Z", "#f4e4c4", depth=3)),
        mirrored(solid(scalloped("M20 4C34 4 34 26 20 25", 5) + "Z", "#c05820", depth=3)),
        face(FAIR, "#3c8c50", "#90401c"),
        band("M-12 27Q0 35 12 27", 7, RED),
        solid(helmet, LEATHER, line("M0 -32V-11", darker(LEATHER), 0.9), mirrored(dot(23, 8, 2, GOLD, INK, 0.6))),
        band("M-25 -15Q0 -23 25 -15", 4, BLACK),
        goggles,
        _lashes(),
        _lips(),
    )


def chef() -> str:
    puff = scalloped("M-19 -22C-42 -34 -16 -44 0 -42C16 -44 42 -34 19 -22", 5, 0.45) + "Z"
    pleats = line("M-12 -26V-13M-4 -27V-14M4 -27V-14M12 -26V-13", "#c8c0b8", 0.8)
    return group(
        jumper(WHITE, mirrored(dot(10, 42, 1.6, INK))),
        face(OLIVE),
        band("M-12 27Q0 34 12 27", 5, RED),
        at(8, 31, mirrored(solid("M0 0Q9 2 7 11Q1 8 0 0Z", RED, depth=2)), dot(0, 0, 2.8, RED, INK, 1), turn=-20),
        mirrored(solid("M17 -14H23Q24 -4 20 2Z", BLACK, depth=2)),
        solid(puff, WHITE),
        solid("M-20 -24Q0 -29 20 -24L21 -11Q0 -16 -21 -11Z", WHITE, pleats, depth=3),
        at(0, 1.6, grin(), scale=0.96),
        _moustache(BLACK),
    )


def granny() -> str:
    flower = around(5, oval(0, 2, 1.3, 1.8, WHITE)) + dot(0, 0, 1, GOLD)
    print_ = brocade(flower, 14)
    opening = oval_path(0, 3, 21, 22)
    parted = mirrored(hair("M0 -22H24V2Q16 -10 0 -13Z", _SILVER, ("M2 -19Q16 -18 22 -6", "M2 -15Q12 -12 20 -3", 3)))
    wrinkles = mirrored(line("M8 13Q10 15 9 18", darker(FAIR, 0.3), 0.7))
    return group(
        jumper(GREEN, brocade(line("M-2 -1L0 1L2 -1", "#68b888", 0.8), 6)),
        solid(both_sides("M0 -33C18 -31 30 -14 29 4C28 20 14 29 0 30"), RED, print_),
        inside(opening, face(FAIR, "#5c88a8", "#a09890"), parted),
        line(opening, INK, 1.15),
        at(0, 29, mirrored(solid("M0 0Q16 0 20 14Q4 14 0 0Z", RED, print_, depth=3)), solid(oval_path(0, 0, 4), RED)),
        glasses("#a86814"),
        wrinkles,
        smile(),
    )


def pirate() -> str:
    skull = line("M-6 -3L6 5M6 -3L-6 5", WHITE, 1.5) + group(
        dot(0, -1.4, 4, WHITE, BLACK, 0.6),
        shape("M-2.2 1H2.2V4.4H-2.2Z", WHITE),
        mirrored(dot(1.6, -1.2, 1.1, BLACK)),
    )
    hat = both_sides("M0 -41C16 -41 18 -26 38 -25C36 -12 16 -16 0 -17")
    return group(
        mirrored(hair("M16 -14C30 -12 26 10 31 24Q20 28 14 20Z", BLACK, ("M24 -8L28 22", "M20 0L20 22", 3))),
        jumper(WHITE, line("M-50 37H50M-50 44H50", RED, 3.4), mirrored(shape("M16 20H50V60H20Z", WINE, INK, 1))),
        face(BRONZE),
        dot(-22, 12, 3.6, "none", GOLD, 1.6),
        line("M-14 -12L21 6", INK, 1.3),
        solid("M3 -2H15C16 10 2 10 3 -2Z", BLACK, depth=2),
        solid("M-21 -20H21L22 -8Q0 -14 -22 -8Z", RED, brocade(dot(0, 0, 0.9, WHITE), 6), depth=2),
        solid(hat, BLACK, line(hat, GOLD, 4)),
        at(0, -29, skull),
        grin(),
        shape("M-3 22.4H3L0 29Z", BLACK, INK, 0.8),
    )


def singer() -> str:
    curls = brocade(line("M-2 1A2.2 2.2 0 1 1 2 1", "#685068", 0.8), 9)
    bloom = around(6, solid(oval_path(0, 5, 3.4, 4.6), WHITE, depth=2, edge=0.7)) + dot(0, 0, 2.8, GOLD, INK, 0.6)
    cloud = scalloped("M0 22C-44 22 -46 -39 0 -39C46 -39 44 22 0 22", 17, 0.4) + "Z"
    return group(
        solid(cloud, BLACK, curls),
        jumper(VIOLET, stars(GOLD, 11)),
        face(BROWN, "#381c0c"),
        shape(scalloped("M22 -4C16 -17 -16 -17 -22 -4", 7, 0.4) + "L-23 -24H23Z", BLACK),
        mirrored(dot(22.6, 14, 5.4, "none", INK, 2.8), dot(22.6, 14, 5.4, "none", GOLD, 1.6)),
        band("M-11 28Q0 40 11 28", 2.4),
        at(20, -19, bloom),
        _lashes(),
        grin(),
    )


def wizard() -> str:
    beard = both_sides("M0 12C12 12 17 12 21 2C26 22 14 38 0 50")
    return group(
        mirrored(hair("M16 -12C28 -8 26 10 30 26H14Z", _SILVER, ("M23 -6L27 24", "M19 0L20 24", 3))),
        jumper(BLUE, stars(GOLD, 12)),
        face(FAIR, "#587898", "#a09890"),
        hair(beard, _SILVER, ("M-17 14Q-14 30 -2 44", "M17 14Q14 30 2 44", 7)),
        line("M-4 19.4Q0 22.4 4 19.4", INK, 1.2),
        _moustache(WHITE),
        solid(oval_path(0, -16, 35, 7.4), BLUE, depth=3),
        solid("M-19 -17C-14 -30 -10 -44 4 -44C14 -44 20 -38 25 -32Q17 -36 12 -34L19 -17Q0 -11 -19 -17Z", BLUE, depth=4),
        band("M-17.6 -19Q0 -14 17.6 -19", 3),
        at(-1, -29, shape(star(5, 5.4, 2.3), GOLD)),
        at(7, -38, shape(star(4, 2.6, 0.9), GOLD)),
    )


def dancer() -> str:
    bob = both_sides("M0 -29C20 -29 28 -14 28 2C29 14 24 20 15 17C20 12 20 2 18 -8L0 -9")
    return group(
        plume("M15 -16C20 -26 26 -32 20 -44", 13, WHITE),
        jumper(FAIR, shape("M-50 20H-18Q-14 42 0 46Q14 42 18 20H50V60H-50Z", TEAL, INK, 1)),
        solid(oval_path(0, 0, 25, 20), BLACK),
        face(FAIR, "#3c8c50", lid="#a888c0"),
        hair(bob, BLACK, ("M-4 -27Q-26 -20 -24 12", "M-2 -26Q-8 -20 -8 -10", 4)),
        band("M-25 -12Q0 -20 25 -12", 4, GOLD, 9, dot(0, 0, 0.9, TEAL)),
        at(16, -15, gem(RED, 3.6)),
        pearls("M-11 27Q0 37 11 27", 8, 1.7),
        pearls("M-13 28Q0 54 13 28", 12, 1.7),
        drop(0, 41, TEAL, 0.6),
        _lashes(),
        _lips(),
        dot(10, 13, 0.8, INK),
    )


def student() -> str:
    cups = mirrored(solid("M20 -7H26C33 -5 33 13 26 15H20Z", RED, line("M23 -8V16", BLACK, 5), depth=3))
    mop = "M-22 -1C-28 -20 -18 -28 -10 -28L-11 -34L0 -29L6 -35L9 -28C22 -28 27 -16 22 -1L17 -12L12 -8L8 -14L0 -9L-4 -15"
    return group(
        jumper(GOLD),
        solid("M-25 21Q0 14 25 21Q20 38 0 39Q-20 38 -25 21Z", GOLD, depth=4),
        mirrored(line("M6 37V47", WHITE, 1.6)),
        band("M-26 0C-34 -44 34 -44 26 0", 3.6, RED),
        face(OLIVE, "#381c0c"),
        hair(mop + "L-13 -9L-17 -12Z", BLACK, ("M-12 -26L-19 -12", "M12 -26L18 -14", 5)),
        cups,
        glasses(INK),
        smile(),
    )


def tomboy() -> str:
    ginger = "#e8701c"
    bunch = hair("M20 -10C34 -24 46 -6 39 14C36 4 26 8 21 -2Z", ginger, ("M24 -10Q42 -16 39 8", "M24 -4Q32 0 36 6", 3))
    fringe = both_sides("M0 -28C18 -28 26 -16 22 2L17 -10L13 -8L9 -13L4 -9L0 -14")
    freckles = mirrored(dot(11, 9, 0.7, "#b86030"), dot(14.4, 8, 0.7, "#b86030"), dot(13.4, 11.4, 0.7, "#b86030"))
    return group(
        mirrored(bunch),
        jumper(WHITE, line("M-50 30H50M-50 37H50M-50 44H50", GREEN, 3)),
        solid("M-16 39H16V58H-16Z", BLUE, depth=3),
        mirrored(band("M17 26L13 42", 4, BLUE), at(13, 42, gilt(oval_path(0, 0, 2.2)))),
        face(FAIR, "#3c8c50", "#b04c10"),
        hair(fringe, ginger, ("M-3 -26Q-18 -22 -20 -6", "M3 -26Q18 -22 20 -6", 7)),
        mirrored(at(23, -11, at(0, 0, bow_tie(GREEN, 0), scale=0.66), turn=66)),
        freckles,
        grin(),
    )

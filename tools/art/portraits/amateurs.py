"""The novices and the steady players."""

from kiosk.pictures.catalog import Mood
from tools.art.curves import brush, star
from tools.art.pen import around, at, dot, faint, group, line, mirrored, oval, oval_path, shape
from tools.art.portraits.features import (
    PINK,
    blush,
    both_sides,
    bow_tie,
    eyes,
    jacket,
    jumper,
    mouth,
    muzzle,
    when_calm,
)
from tools.art.traditional.materials import BLUE, GOLD, GREEN, INK, NAVY, RED, TEAL, WHITE, WINE, band, brocade, solid


def rabbit(mood: Mood) -> str:
    coat = "#f6eee4"
    ear = solid("M-5 2C-13 -12 -8 -30 0 -31C8 -30 11 -12 5 2Z", coat, brush("M0 0L0 -26", PINK, 8))
    flop = solid(
        "M6 -16C4 -36 20 -46 32 -36C40 -28 40 -18 36 -15C28 -16 24 -24 21 -28L17 -14Z",
        coat,
        brush("M12 -17Q12 -28 19 -32", PINK, 5),
    )
    head = solid(both_sides("M0 -20C14 -20 20 -10 21 0C30 12 22 27 0 27"), coat, blush(16, 11))
    teeth = shape("M-3 15H3V21H-3ZM0 15V21", WHITE, INK, 0.8)
    return group(
        jacket(BLUE),
        at(-10, -16, ear, turn=-62 if mood is Mood.DISMAYED else -12),
        flop,
        head,
        bow_tie(GOLD, 34),
        eyes(mood, 9.6, 1, 3.9),
        when_calm(mood, teeth),
        muzzle(mood, 9.6, 0.8, PINK),
        mirrored(line("M14 12L30 9M14 15L29 17" + when_calm(mood, "M6 -7Q10 -10 13 -7"), INK, 0.6)),
    )


def duckling(mood: Mood) -> str:
    down = "#ffdc50"
    stripes = line("M-50 36H50M-50 44H50", BLUE, 3.6)
    jaw = {
        Mood.CALM: solid("M-10 12Q0 27 10 12Z", "#e06414", depth=2),
        Mood.PLEASED: solid("M-13 11C-12 31 12 31 13 11Z", "#e06414", mouth(mood, 14), depth=2),
        Mood.DISMAYED: solid("M-9 12L-13 25Q0 21 13 25L9 12Z", "#e06414", mouth(mood, 13.6, 1.1), depth=2),
    }[mood]
    bill = jaw + solid(
        "M0 4C7 4 7 9 14 11C14 17 -14 17 -14 11C-7 9 -7 4 0 4Z", "#ff9428", mirrored(dot(2.6, 8, 0.7, INK)), depth=2
    )
    cap = at(
        5,
        -22,
        solid("M-17 0C-28 -14 28 -14 17 0Z", WHITE, depth=3),
        band("M-16 0Q0 -3 16 0", 4, NAVY),
        solid(oval_path(0, -13, 4), RED, depth=2),
        turn=12,
    )
    head = solid(both_sides("M0 -24C16 -24 24 -12 24 0C30 16 16 27 0 27"), down, blush(18, 9))
    return group(
        jumper(WHITE, stripes),
        mirrored(solid("M0 40L14 22L28 27Z", NAVY, depth=2)),
        solid("M-12 -18L-24 -24L-17 -16L-27 -16L-18 -10Z", down, depth=2),
        head,
        eyes(mood, 11, -1, 4.1),
        bill,
        cap,
        bow_tie(RED, 39),
    )


def puppy(mood: Mood) -> str:
    tan = "#e0a05c"
    blaze = shape(both_sides("M0 -26L3 -26C3 -6 6 2 13 8C20 20 10 30 0 30"), WHITE)
    head = solid(both_sides("M0 -26C16 -26 23 -16 23 -2C25 16 14 26 0 26"), tan, blaze, oval(11, -4, 8, 9, "#a05c28"))
    ears = mirrored(solid("M14 -24C30 -28 40 -6 36 10C32 20 22 14 22 2C22 -8 20 -16 14 -24Z", "#80441c"))
    tongue = solid("M-4 16V22C-4 28 4 28 4 22V16Z", "#f07480", line("M0 17V23", WINE, 0.7), depth=2)
    scarf = solid("M-22 20H22Q18 36 0 48Q-18 36 -22 20Z", RED, brocade(dot(0, 0, 1.2, WHITE), 8))
    return group(
        jumper(TEAL),
        scarf,
        head,
        ears,
        eyes(mood, 10.4, -3, 4.1),
        when_calm(mood, tongue),
        muzzle(mood, 9, 1.15),
        when_calm(mood, mirrored(brush("M6 -12Q10 -15 14 -11", INK, 1.3))),
    )


def bear(mood: Mood) -> str:
    brown = "#96603a"
    knit = line("M-50 42" + "l4 -4l4 4" * 13, WHITE, 1.8) + line("M-50 48" + "l4 -4l4 4" * 13, GOLD, 1.4)
    ears = mirrored(solid(oval_path(22, -22, 10), brown, dot(21, -21, 5.4, "#d8a074")))
    head = solid(both_sides("M0 -27C18 -27 26 -16 27 -4C34 14 20 27 0 27"), brown, oval(0, 12, 13.6, 12, "#ecc89c"))
    cap = solid(
        "M-19 -19C-22 -38 22 -38 19 -19Z", "#6c7468", brocade(line("M-3 0H3M0 -3V3", "#a8ac98", 0.6), 6), depth=3
    ) + solid("M-21 -17Q0 -28 21 -17Q0 -13 -21 -17Z", "#545c50", depth=2)
    return group(
        jumper(RED, knit),
        band("M-18 26Q0 36 18 26", 7, RED, 11, line("M0 -3V3", WINE, 0.9)),
        ears,
        head,
        eyes(mood, 11.6, -3, 3.1),
        muzzle(mood, 8, 1.3),
        when_calm(mood, mirrored(brush("M7 -9Q12 -12 17 -8", INK, 1.8))),
        cap,
    )


def hedgehog(mood: Mood) -> str:
    spines = at(
        0,
        -3,
        solid(star(22, 41, 31), "#54382c"),
        at(0, 0, solid(star(20, 34, 25), "#8c6444", depth=2), turn=9),
        around(20, brush("M0 -25L0 -37", "#ecd8b8", 1.3)),
    )
    head = solid(both_sides("M0 -13C8 -26 23 -18 23 0C24 14 10 22 0 27"), "#f8dcb4", blush(15, 10))
    glasses = mirrored(dot(10, 0, 8, "#ffffff44", "#a86814", 1.6)) + line("M-2 -1Q0 -3 2 -1", "#a86814", 1.5)
    scarf = solid("M6 30L18 28L22 52H9Z", GOLD, line("M0 40H30M0 46H30", RED, 2.4), depth=3) + band(
        "M-17 25Q0 35 17 25", 8, GOLD, 6, line("M0 -3V3", RED, 2)
    )
    return group(
        spines,
        jumper(GREEN),
        scarf,
        mirrored(solid(oval_path(22, -13, 5.4), "#f8dcb4", dot(22, -13, 2.6, PINK), depth=2)),
        head,
        eyes(mood, 10, 0, 3.1),
        glasses,
        muzzle(mood, 14, 0.85),
    )


def badger(mood: Mood) -> str:
    stripes = mirrored(shape("M6 -28C4 -10 6 4 5 14C14 12 22 2 22 -10L20 -26Z", "#2c2830"))
    head = solid(both_sides("M0 -26C16 -26 24 -16 26 -4L32 8L26 9L27 14C16 20 10 28 0 28"), WHITE, stripes)
    ears = mirrored(solid(oval_path(21, -21, 7.6), WHITE, dot(21, -20, 5, "#2c2830"), depth=2))
    tweed = brocade(line("M-4 0H4M0 -4V4", "#e0b878", 0.6), 8)
    pipe = (
        band("M5 22Q16 30 24 28", 2, "#40241c")
        + solid("M22 19H32C33 35 21 35 22 19Z", "#b0602c", depth=2)
        + faint(0.7, brush("M27 17C22 10 38 8 34 -2", WHITE, 3))
    )
    return group(
        jacket("#94683c", tweed),
        solid("M-3 28H3L5 50H-5Z", GREEN, depth=2),
        ears,
        head,
        mirrored(oval(12, -3, 7, 6, "#d8d0cc") if mood is Mood.PLEASED else oval(12, -3, 4.7, 4.9, "#d8d0cc")),
        eyes(mood, 12, -3, 3.3),
        muzzle(mood, 15, 1.15),
        when_calm(mood, pipe),
    )


def mouse(mood: Mood) -> str:
    grey = "#c4b8b8"
    ear = solid(oval_path(0, -15, 15), grey, dot(0, -14, 10, PINK))
    ears = mirrored(at(14, -9, ear, turn=72 if mood is Mood.DISMAYED else 36))
    head = solid(
        both_sides("M0 -20C14 -20 22 -10 23 2C25 16 10 27 0 27"), grey, oval(0, 17, 13, 11, "#f6eee4"), blush(16, 11)
    )
    braces = mirrored(band("M17 26L13 52", 5, RED), dot(14.6, 39, 1.6, GOLD))
    return group(
        jumper(GOLD, line("M-50 34H50M-50 42H50", WHITE, 2.6)),
        braces,
        ears,
        solid("M-6 -17Q-8 -25 -3 -28L-1 -22Q2 -29 8 -27Q4 -23 6 -17Z", grey, depth=2),
        head,
        eyes(mood, 9.6, 0, 4),
        when_calm(mood, shape("M-2.6 18H2.6V23H-2.6ZM0 18V23", WHITE, INK, 0.8)),
        muzzle(mood, 12, 0.85, "#e86c84"),
        mirrored(line("M12 13L32 10M12 16L31 19", INK, 0.6)),
    )


def frog(mood: Mood) -> str:
    green = "#6cb83c"
    chin = oval(0, 27, 27, 15, "#e4f0a8")
    head = solid(both_sides("M0 -15L5 -15C6 -33 28 -32 26 -11C42 6 30 27 0 27"), green, chin, blush(23, 5))
    smile = line("M-21 7Q0 21 21 7M-23 8.6L-20 5.4M23 8.6L20 5.4", INK, 1.4)
    lily = at(
        -27, -22, around(7, solid("M0 0Q-5 -6 0 -11Q5 -6 0 0Z", "#fcd0dc", depth=2)), dot(0, 0, 2.8, GOLD, INK, 0.7)
    )
    return group(
        jumper(WINE, brocade(dot(0, 0, 1.3, WHITE), 9)),
        mirrored(solid("M0 28C2 42 22 40 22 24Z", WHITE, depth=2)),
        lily,
        head,
        when_calm(mood, mirrored(dot(15.4, -16, 7, WHITE, INK, 0.8))),
        eyes(mood, 15.4, -16 if mood is Mood.CALM else -14, 4.6, "#c88c18"),
        mirrored(oval(3.4, -1, 0.9, 1.3, INK)),
        smile if mood is Mood.CALM else at(0, 8, mouth(mood, 0, 1.4), scale=1.3),
    )

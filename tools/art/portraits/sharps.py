"""The experts and the masters."""

from kiosk.pictures.catalog import Mood
from tools.art.curves import along, brush, scalloped, star
from tools.art.pen import around, at, dot, group, line, mirrored, oval, oval_path, shape
from tools.art.portraits.features import (
    PINK,
    THROAT,
    TONGUE,
    both_sides,
    bow_tie,
    eyes,
    jacket,
    jumper,
    laughing_eye,
    mouth,
    muzzle,
    tear,
    tearful_eye,
    when_calm,
)
from tools.art.traditional.materials import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    NAVY,
    RED,
    VIOLET,
    WHITE,
    WINE,
    band,
    brocade,
    ermine,
    gem,
    gilt,
    pearls,
    solid,
)


def fox(mood: Mood) -> str:
    rust = "#ec7424"
    cheeks = mirrored(shape("M0 16C6 8 10 2 36 2V30H0Z", WHITE))
    head = solid(both_sides("M0 -22C14 -22 22 -16 25 -4L35 6L28 8L30 12C18 16 8 27 0 27"), rust, cheeks)
    ears = mirrored(
        solid(
            "M7 -20Q14 -36 27 -41Q32 -24 24 -8Z",
            rust,
            shape("M13 -19L24 -33Q26 -22 22 -13Z", WHITE),
            dot(29, -43, 9, "#3c2018"),
            depth=3,
        )
    )
    cravat = solid("M-9 25H9L5 36L7 48H-7L-5 36Z", GOLD, brocade(dot(0, 0, 0.8, WINE), 5), depth=2)
    return group(
        jacket(GREEN),
        cravat,
        ears,
        head,
        eyes(mood, 11.6, -3, 4.1, "#a8b830", rust, -12),
        when_calm(mood, brush("M-17 -10L-6 -9M6 -11Q12 -17 18 -12", INK, 1.6)),
        muzzle(mood, 16, 0.9),
    )


def cat(mood: Mood) -> str:
    smoke = "#9098ac"
    tabby = mirrored(brush("M32 2L18 4M32 9L20 9M6 -24L5 -12", "#545c74", 2.6)) + mirrored(oval(5, 13, 8, 7, WHITE))
    head = solid(both_sides("M0 -22C16 -22 25 -14 27 0C32 16 14 25 0 25"), smoke, tabby)
    ears = mirrored(solid("M8 -20L26 -36Q31 -20 25 -6Z", smoke, shape("M14 -19L24 -29L23 -12Z", PINK), depth=3))
    beret = at(
        -7, -22, band("M0 -11V-15", 1.6, RED), solid("M-17 3C-32 -12 22 -20 20 -2Q4 -2 -17 3Z", RED, depth=3), turn=-12
    )
    return group(
        jumper("#28243c"),
        pearls("M-19 25Q0 46 19 25", 11, 2.4),
        ears,
        head,
        beret,
        eyes(mood, 11.6, -1, 5, "#78d070", smoke, -8),
        mirrored(when_calm(mood, brush("M13 -3.6L21 -6", INK, 1.6)), line("M12 12L36 10M12 15L35 19", WHITE, 0.7)),
        muzzle(mood, 9, 0.75, PINK),
    )


def raccoon(mood: Mood) -> str:
    grey = "#a09890"
    mask = mirrored(
        shape("M1 -10C10 -20 26 -14 36 8L20 20L0 28Z", WHITE),
        shape("M3 -5C12 -13 24 -6 31 8C22 14 12 10 5 4Z", "#302830"),
    ) + brush("M0 -22L0 14", "#5c5454", 5)
    head = solid(both_sides("M0 -23C16 -23 24 -14 26 -4L35 8L28 10L29 14C18 20 10 26 0 26"), grey, mask)
    ears = mirrored(
        solid(
            "M12 -19Q20 -36 30 -31Q34 -20 24 -9Z",
            WHITE,
            shape("M17 -17Q22 -29 27 -27Q29 -20 23 -12Z", "#302830"),
            depth=2,
        )
    )
    boater = at(
        1,
        -22,
        solid("M-14 0V-14Q0 -17 14 -14V0Z", "#f4d488", line("M-15 -4H15", RED, 5), depth=3),
        band("M-22 0Q0 2 22 0", 2.8, "#f4d488"),
        turn=7,
    )
    waistcoat = mirrored(solid("M13 22L28 28V56H0V46Z", WINE, brocade(line("M0 -3V3", GOLD, 0.5), 6), depth=3))
    return group(
        jumper(WHITE),
        waistcoat,
        ears,
        head,
        bow_tie(NAVY, 33),
        mirrored(
            oval(12.6, -0.4, 7.4, 5.6, "#e8e0d8") if mood is Mood.PLEASED else oval(12.6, -0.4, 4.8, 4.6, "#e8e0d8")
        ),
        eyes(mood, 12.4, -0.4, 3.4),
        muzzle(mood, 13, 0.95),
        boater,
    )


def owl(mood: Mood) -> str:
    tawny = "#946038"
    discs = mirrored(
        dot(12, -3, 14.6, "#f4dcb0", "#5c3418", 1.4), at(12, -3, around(18, line("M0 -10V-13", "#c89c60", 0.8)))
    )
    head = solid(
        both_sides("M0 -24C10 -26 18 -27 31 -36C32 -28 30 -22 28 -18C38 10 22 27 0 27"),
        tawny,
        brocade(line("M-2 0L0 2L2 0", "#ecc890", 0.9), 7),
        discs,
    )
    brows = mirrored(solid("M0 -4C4 -18 18 -20 30 -29C26 -14 10 -14 0 -4Z", "#5c3418", depth=2))
    monocle = (
        dot(12, -2, 10, "#ffffff33", INK, 2.8)
        + dot(12, -2, 10, "none", GOLD, 1.6)
        + along("M21 3Q32 24 20 40", 14, dot(0, 0, 1, GOLD))
    )
    fallen_monocle = dot(23, 31, 8, "#ffffff33", INK, 2.8) + dot(23, 31, 8, "none", GOLD, 1.6)
    return group(
        jacket(NAVY),
        head,
        bow_tie(WINE, 34),
        eyes(mood, 12, -2, 7, "#ffb420"),
        when_calm(mood, brows),
        "" if mood is Mood.CALM else mouth(mood, 14, 0.9),
        solid("M0 0C7 4 4 12 0 17C-4 12 -7 4 0 0Z", GOLD, depth=2),
        fallen_monocle if mood is Mood.DISMAYED else monocle,
    )


def raven(mood: Mood) -> str:
    black = "#30344c"
    sheen = brush("M-22 -6Q-24 6 -20 16M-16 6Q-17 14 -13 22M-8 14L-6 24", "#6c7cc0", 2)
    head = solid(
        "M-22 -14C-16 -28 14 -28 18 -10C22 4 18 14 20 28L12 24L9 32"
        "L2 26L-4 33L-9 26L-17 31L-18 23L-27 25C-24 12 -28 0 -22 -14Z",
        black,
        sheen,
    )
    jaw = {
        Mood.CALM: solid("M10 4L38 10Q24 17 8 13Z", "#787c90", depth=2),
        Mood.PLEASED: shape("M2 5L36 6L31 22L8 14Z", THROAT)
        + brush("M10 11L28 16", TONGUE, 4)
        + solid("M1 4Q12 18 36 21Q20 28 6 17Z", "#787c90", depth=2),
        Mood.DISMAYED: shape("M8 6L32 7L24 23L4 16Z", THROAT)
        + solid("M3 16Q14 9 29 26Q14 22 3 20Z", "#787c90", depth=2),
    }[mood]
    beak = jaw + solid(
        "M10 -8C24 -9 38 -2 44 12C32 6 18 8 6 8Q12 2 10 -8Z", "#a8acbc", brush("M15 -3L22 -2", INK, 1.4), depth=3
    )
    hat = at(
        -4,
        -19,
        solid(
            "M-14 0L-17 -25Q0 -29 17 -25L14 0Z",
            "#201c28",
            line("M-16 -5H16", RED, 6),
            brush("M-10 -24L-8 -9", "#787c98", 3),
            depth=2,
        ),
        solid("M-26 -3Q0 3 26 -3Q24 5 0 5Q-24 5 -26 -3Z", "#201c28", depth=2),
        turn=-8,
    )
    stern_eye = (
        dot(0, -4, 5.2, "#fff0c0", INK, 0.8)
        + dot(1, -4, 2.9, "#120a0c")
        + dot(0, -5, 1, WHITE)
        + brush("M-8 -11L8 -6.4", "#14141c", 3.6)
    )
    eye = {
        Mood.CALM: stern_eye,
        Mood.PLEASED: at(-2, -4, laughing_eye(5, "#fff0c0")) + oval(-8, 6, 4.6, 3, TONGUE),
        Mood.DISMAYED: at(-2, -1, tearful_eye(4.6, "#120a0c"), wide=-1) + tear(-8, 4),
    }[mood]
    return group(
        jacket(VIOLET), head, beak, eye, hat, at(0, 40, shape(star(4, 6, 2.6), GOLD, INK, 0.6), dot(0, 0, 1.8, RED))
    )


def wolf(mood: Mood) -> str:
    grey = "#7c889c"
    ruff = mirrored(
        shape("M0 4C6 2 6 -2 9 4C16 6 24 2 38 0V32H0Z", "#eef0f2"), brush("M5 -11L19 -14", "#eef0f2", 4.4)
    ) + brush("M0 -26L0 14", "#4c566c", 9)
    head = solid(both_sides("M0 -24C14 -24 22 -18 25 -8L33 2L28 4L33 12L25 13L26 19L13 21C10 28 6 30 0 30"), grey, ruff)
    ears = mirrored(
        solid("M7 -22Q13 -36 23 -43Q30 -28 24 -10Z", grey, shape("M13 -21L22 -35Q25 -24 21 -15Z", "#343848"), depth=3)
    )
    snout = mirrored(brush("M6 2Q11 12 10 22", "#4c566c", 1.1))
    return group(
        jacket("#282834"),
        solid(scalloped("M21 36C21 31 28 31 28 36C28 41 21 41 21 36", 7), RED, depth=2),
        ears,
        head,
        bow_tie(RED, 37),
        when_calm(mood, snout),
        eyes(mood, 12, -4, 4.1, "#ffc838", grey, -18),
        when_calm(mood, mirrored(brush("M5 -5L19 -10", INK, 2))),
        muzzle(mood, 16, 1.2),
    )


def tiger(mood: Mood) -> str:
    amber = "#f8a02c"
    cheeks = mirrored(shape("M16 30Q16 12 36 2V30Z", WHITE), oval(6, 15, 9.4, 11, WHITE), oval(12, -8, 6.4, 5, WHITE))
    stripes = mirrored(brush("M34 -2L19 3M33 8L19 9M28 -12L20 -9M0 -21L13 -23M0 -16L9 -18", INK, 3)) + brush(
        "M0 -27L0 -10", INK, 2.6
    )
    outline = both_sides("M0 -26C14 -26 25 -20 27 -6L33 4L30 7L32 14L26 15L25 21C16 24 10 28 0 28")
    ears = mirrored(solid(oval_path(21, -23, 9), "#3c2018", dot(20, -22, 6, amber), dot(20, -21, 3.6, WHITE), depth=2))
    epaulettes = mirrored(band("M22 28L36 35", 5, GOLD, 5, line("M0 -2V2", INK, 0.5)))
    return group(
        jumper(BLUE, line("M-12 37H12M-11 44H11", GOLD, 2.2)),
        epaulettes,
        band("M-15 26Q0 34 15 26", 5, RED),
        ears,
        solid(outline, amber, cheeks, stripes),
        eyes(mood, 12, -3, 4.1, "#68c0a0", amber, -10),
        muzzle(mood, 10, 1.15, "#d85c64"),
        mirrored(line("M12 14L34 17M12 17L30 24", WHITE, 0.7)),
    )


def lion(mood: Mood) -> str:
    sand = "#f0c068"
    lock = "M-9 -20C-12 -30 -6 -36 2 -41C2 -34 12 -30 9 -20Z"
    mane = at(
        0,
        -1,
        around(14, solid(lock, "#8c4018", depth=3)),
        at(0, 0, around(14, solid(lock, "#c06c24", depth=3), start=13), scale=0.85),
    )
    chops = mirrored(oval(6, 15, 8.6, 8, "#fff4dc")) + oval(0, 23, 8, 7, "#fff4dc")
    bridge = mirrored(brush("M5 -6Q4 2 7 8", "#b87c30", 1.4))
    head = solid(both_sides("M0 -22C14 -22 22 -16 22 -3C24 12 14 28 0 28"), sand, chops, bridge)
    crown = at(0, -22, gilt("M-11 1L-15 -15L-6 -8L0 -19L6 -8L15 -15L11 1Q0 -1 -11 1Z"), at(0, -5, gem(RED, 1.8)))
    return group(
        jumper(RED),
        mirrored(ermine("M4 30L30 26L44 44L14 56Z")),
        mane,
        mirrored(solid(oval_path(20, -18, 6.4), sand, dot(20, -18, 3.4, "#8c4018"), depth=2)),
        head,
        at(0, 0, crown, turn=-24 if mood is Mood.DISMAYED else 0),
        eyes(mood, 11, -4, 3.8, "#b86c14", sand, -4),
        when_calm(mood, mirrored(brush("M6 -10Q12 -14 18 -10", "#6c3010", 2.2))),
        muzzle(mood, 10, 1.25, "#6c3020"),
    )

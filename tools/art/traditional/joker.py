"""The traditional joker: a jester in motley, who dances with his bauble and juggles the four suits."""

from kiosk.game.cards import SUITS
from tools.art.card import JOKER_NAMES, is_red, pip
from tools.art.curves import along, brush, scalloped, star
from tools.art.pen import at, blurred, dot, group, line, mirrored, oval, oval_path, shape, text
from tools.art.traditional.body import RUDDY, Looks, face, fist, neck, open_hand
from tools.art.traditional.materials import (
    GOLD,
    INK,
    OLD_GOLD,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    ball,
    band,
    brocade,
    curl,
    folds,
    gem,
    pearl,
    solid,
    stars,
)

_LOOKS = Looks(RUDDY, "#c8641c", "#2c8c58", nose="round", smile=2.4, gaze=-0.5, frown=-2)
_MOTLEY = brocade(shape("M0 -7L5 0L0 7L-5 0Z", GOLD, INK, 0.3), 14)


def _bell(x: float, y: float, radius: float = 4.4) -> str:
    slit = line("M-1 -.1H1M0 .4V1", INK, 0.16) + dot(0, 0.4, 0.18, INK)
    return ball(x, y, radius) + at(x, y, slit, scale=radius)


def _head() -> str:
    grin = "M-4.4 14.4Q5 18.4 12.8 14.4C11 25 -1 25.6 -4.4 14.4Z"
    laugh = solid(grin, "#6c1420", line("M-4 14.6Q5 19.4 13 14.6", WHITE, 4), oval(4, 23, 4, 2.4, "#f07480"), depth=1)
    return group(
        along("M-21 -8Q-25 4 -19 14", 4, curl(_LOOKS.hair, 5)),
        along("M19 -8Q22 0 19 8", 3, curl(_LOOKS.hair, 4.4)),
        face(_LOOKS),
        laugh,
        brush("M-6.6 15.6Q-6 13 -3.4 12.4", INK, 0.9),
        solid("M-10 -20C-16 -40 -6 -58 18 -53C6 -46 8 -32 12 -20Z", GOLD, stars(RED, 11)),
        solid("M-21 -11C-26 -20 -36 -20 -41 -9C-48 -40 -10 -48 1 -19Z", RED, folds("M-8 -22Q-24 -40 -39 -20", RED)),
        solid("M20 -12C26 -22 37 -22 43 -11C48 -42 10 -48 -1 -19Z", TEAL, folds("M10 -22Q26 -40 40 -22", TEAL)),
        band("M-20 -12Q0 -22 19 -13", 5.4, VIOLET, 7, pearl(1.6)),
        _bell(-41, -5),
        _bell(43, -7),
        _bell(22, -52),
    )


def _points(d: str, count: int, length: float) -> str:
    """Return a row of belled points that hang from a path: a collar or a hem."""
    point = f"M-8 -4Q-7 {length / 2} 0 {length}Q7 {length / 2} 8 -4Z"
    return along(d, count, *(solid(point, colour, depth=3) + _bell(0, length + 2, 3) for colour in (GOLD, VIOLET)))


def _legs() -> str:
    shoe = solid("M5 -8L-5 -8C-8 0 -16 4 -21 -6C-25 8 -12 10 6 7Q8 0 5 -8Z", VIOLET, depth=3) + _bell(-20, -8, 3)
    standing = "M96 176C90 196 88 206 92 216C94 224 98 232 98 240H107C108 228 111 220 107 210C114 200 120 190 122 176Z"
    kicking = "M84 170C70 174 56 178 50 188C46 198 46 210 42 220L51 223C58 214 64 208 64 198C78 200 92 198 104 186Z"
    return group(
        blurred(2, 0.3, oval(98, 251, 30, 3, VIOLET)),
        solid(standing, RED, line("M100 180Q96 206 102 240", GOLD, 2)),
        at(102, 243, shoe, wide=-1),
        solid(kicking, TEAL, line("M92 182Q60 184 56 194L47 221", GOLD, 2)),
        at(45, 226, shoe, turn=16),
        band("M92 214Q100 215 108 212", 3),
        band("M49 197Q56 201 63 201", 3),
    )


def _bauble() -> str:
    """Return the jester's staff, which ends in a little head like his own."""
    smile = mirrored(dot(3.2, -1, 1, INK), dot(5.4, 2.6, 1.6, "#f4a0a4")) + line("M-3.4 3Q0 7 3.4 3", INK, 0.9)
    horn = solid("M-1 -6C2 -19 15 -18 15 -8Q11 -11 8 -3Z", RED, depth=2) + _bell(15, -6, 2.2)
    ruff = solid(scalloped("M10 8C10 16 -10 16 -10 8", 5) + "Z", TEAL, depth=2)
    head = at(0, -38, ruff, solid(oval_path(0, 0, 8.6), RUDDY, smile, depth=2), mirrored(horn))
    return band("M0 22V-28", 3, WOOD) + ball(0, 24, 3) + head


def _body() -> str:
    cuff = solid(scalloped("M-8 -3L8 -3L8 3L-8 3L-8 -3", 10), WHITE, depth=2)
    left_half = "M102 104L78 110C76 130 84 146 86 162L80 178H102Z"
    right_half = "M102 104L126 110C128 130 120 146 118 162L124 178H102Z"
    return group(
        solid("M82 110C66 112 62 130 56 140L42 132L35 143C44 152 54 160 62 157C72 150 82 140 88 130Z", TEAL, stars()),
        solid(
            "M122 110C136 112 142 126 146 136L156 126L166 134C160 146 152 156 144 155C132 150 122 140 116 130Z",
            RED,
            stars(),
        ),
        solid(left_half, RED, _MOTLEY),
        solid(right_half, TEAL, _MOTLEY),
        _points("M82 166Q102 174 122 166", 5, 20),
        band("M84 163Q102 170 120 163", 6, WOOD),
        at(102, 167, gem(RED, 3.4)),
        at(38, 136, at(0, 0, open_hand(RUDDY), wide=-1), turn=42, scale=0.95),
        at(39, 138, cuff, turn=-62),
        at(161, 114, _bauble(), fist(RUDDY), turn=6),
        at(164, 130, cuff, turn=20),
    )


def _ribbon(language: str) -> str:
    tails = mirrored(solid("M40 -4H60L55 3L60 11H40Z", RED, depth=2))
    scroll = solid("M-47 -9Q0 -3 47 -9V7Q0 13 -47 7Z", WHITE, depth=2)
    return at(77, 262, tails, scroll, at(0, 6.6, text(JOKER_NAMES[language], "serif", 14.5, VIOLET, 0.3)))


def jester(language: str) -> str:
    """Return the whole figure, placed on the card."""
    places = ((54, 106), (24, 164), (36, 184), (166, 176))
    suits = (
        pip(suit, x, y, 17, RED if is_red(suit) else INK, x % 40 - 15)
        for suit, (x, y) in zip(SUITS, places, strict=True)
    )
    sparks = (at(x, y, shape(star(4, 5, 1.6), OLD_GOLD)) for x, y in ((172, 24), (68, 22), (128, 216), (72, 226)))
    return group(
        *sparks,
        *suits,
        _legs(),
        _body(),
        at(103, 76, neck(_LOOKS), scale=0.9),
        _points("M82 101Q102 122 123 101", 5, 19),
        at(104, 76, _head(), turn=5, scale=1.06),
        _ribbon(language),
    )

"""The twelve heads. Each is what goes behind the shoulders, and what goes in front."""

from kiosk.game.cards import Suit
from tools.art.card import pip
from tools.art.curves import along
from tools.art.modern.colours import BLUSH, BROWN, COCOA, COPPER, NIGHT, OLIVE, PALE, PEACH, SNOW, SUN, WHITE, Palette
from tools.art.pen import around, at, box, darker, dot, faint, group, inside, line, mirrored, mix, shape


def _face(skin: str, *, lady: bool = False, asleep: bool = False, gaze: float = 0) -> str:
    """Return a face drawn about the point between the eyes, like every head below."""
    outline = "M-32 -36H32V12A32 34 0 0 1 -32 12Z"
    shade = mix(skin, "#a03820", 0.2)
    almond = "M7 0Q16 -9.5 25 0Q16 8 7 0Z"
    lashes = line("M24 0l4 -3", NIGHT, 2) if lady else ""

    def eye(look: float) -> str:
        if asleep:
            return line("M8 0Q16 8 24 0M11 3l-1.6 3.6M16 4.4v4M21 3l1.6 3.6", NIGHT, 2)
        return (
            shape(almond, WHITE)
            + inside(almond, dot(16 + look, -1, 4.6, NIGHT))
            + line("M7 0Q16 -9.5 25 0", NIGHT, 2)
            + lashes
        )

    lips = shape("M-9 30Q-4 23 0 27Q4 23 9 30Q0 40 -9 30Z", "#d01838") if lady else line("M-8 30Q0 36 8 30", NIGHT, 2.2)
    return group(
        mirrored(dot(32, 6, 7, shade)),
        shape(outline, skin),
        inside(outline, box(0, -40, 40, 90, shade)),
        faint(0.55, mirrored(dot(20, 18, 7, BLUSH))),
        shape("M0 -8L-7 18H0Z", mix(skin, "#a03820", 0.4)),
        eye(gaze),
        at(0, 0, eye(-gaze), wide=-1),
        mirrored(line("M8 -11Q16 -16 25 -11", NIGHT, 1.8) if lady else line("M8 -12H24", NIGHT, 3.2)),
        lips,
    )


def golden(d: str) -> str:
    return shape(d, SUN) + inside(d, box(0, -120, 80, 240, "#f09c14"))


def _whiskers(colour: str) -> str:
    return mirrored(shape("M0 19Q14 16 24 30Q8 34 0 26Z", colour)) + shape("M-6 32H6A6 5 0 0 1 -6 32Z", BLUSH)


def _bearded(d: str, colour: str, combing: str, whiskers: str) -> str:
    return (
        shape(d, colour)
        + inside(d, faint(0.1, box(0, 0, 60, 120, NIGHT)), line(combing, mix(colour, "#8890a8", 0.5), 1.8))
        + _whiskers(whiskers)
    )


def king(suit: Suit, colours: Palette) -> tuple[str, str]:
    """Return the king's head in two parts: what goes behind the shoulders, and what goes in front."""
    jaw = "M-33 8Q-26 26 0 22Q26 26 33 8"
    if suit is Suit.HEARTS:
        cloud = group(
            *(
                dot(x, y, r, SNOW)
                for x, y, r in (
                    (-34, 22, 12),
                    (-30, 42, 14),
                    (-17, 58, 15),
                    (0, 66, 15),
                    (17, 58, 15),
                    (30, 42, 14),
                    (34, 22, 12),
                )
            )
        )
        crown = (
            golden("M-35 -24L-40 -66Q-20 -36 0 -72Q20 -36 40 -66L35 -24Z")
            + mirrored(dot(40, -68, 6, colours.main))
            + dot(0, -74, 7, colours.main)
        )
        return mirrored(dot(34, -12, 13, SNOW)), _face(PEACH, asleep=True) + cloud + shape(
            jaw + "V62H-33Z", SNOW
        ) + _whiskers("#c8c4cc") + crown + pip(suit, 0, -38, 17, colours.main)
    if suit is Suit.SPADES:
        crown = golden("M-35 -24V-74L-17 -50L0 -82L17 -50L35 -74V-24Z") + box(-35, -32, 70, 9, colours.deep)
        return box(-42, -30, 84, 84, "#8c98b8", 10), _face(PALE, gaze=-3) + _bearded(
            jaw + "V36L0 94L-33 36Z", "#c4cce0", "M-20 38V60M-10 44V80M0 44V90M10 44V80M20 38V60", NIGHT
        ) + crown
    if suit is Suit.CLUBS:
        crown = golden("M-35 -24V-68H-21V-52H-7V-76H7V-52H21V-68H35V-24Z") + along(
            "M-24 -37L24 -37", 4, dot(0, 0, 4.6, colours.deep)
        )
        waves = "".join(f"M-33 {y}" + "q5.5 7 11 0" * 6 for y in (46, 56, 66))
        return box(-40, -30, 80, 50, COPPER, 12), _face(PEACH, gaze=3) + _bearded(
            jaw + "V68Q33 80 21 80H-21Q-33 80 -33 68Z", COPPER, waves, "#8c3410"
        ) + crown
    crown = (
        shape("M-30 -30A30 40 0 0 1 30 -30Z", colours.main)
        + golden("M-35 -24L-42 -58L-21 -44L0 -60L21 -44L42 -58L35 -24Z")
        + pip(suit, 0, -78, 20, SUN)
        + pip(suit, 0, -39, 18, colours.deep)
    )
    return "", _face(BROWN) + _bearded(
        jaw + "V30A33 36 0 0 1 -33 30Z", NIGHT, "M-20 44Q0 62 20 44", "#40486c"
    ) + crown + mirrored(dot(37, 17, 5, "none", SUN, 2.4))


def queen(suit: Suit, colours: Palette) -> tuple[str, str]:
    parted = "M0 -30Q-10 -8 -34 -6V-20A34 30 0 0 1 34 -20V-6Q10 -8 0 -30Z"
    if suit is Suit.HEARTS:
        waves = mirrored(
            dot(30, -8, 22, COPPER),
            dot(36, 26, 22, COPPER),
            dot(40, 60, 22, COPPER),
            line("M44 14A14 14 0 0 1 44 40M48 48A14 14 0 0 1 50 70", "#f89040", 2),
        )
        crown = golden("M-20 -44L-27 -70L-11 -58L0 -78L11 -58L27 -70L20 -44Z") + dot(0, -54, 4, colours.main)
        return waves + box(-30, 0, 60, 70, darker(COPPER, 0.25)), _face(PALE, lady=True, asleep=True) + shape(
            parted, COPPER
        ) + crown
    if suit is Suit.SPADES:
        rays = at(0, -22, *(at(0, 0, shape("M-7 -24L0 -62L7 -24Z", SUN), turn=turn) for turn in range(-54, 55, 18)))
        fringe = shape("M-34 -17V-22A34 28 0 0 1 34 -22V-17Z", NIGHT) + line(
            "M-28 -32Q0 -52 28 -32", colours.bright, 3.4
        )
        return rays + shape("M-46 44V-8A46 44 0 0 1 46 -8V44Z", NIGHT), _face(
            PALE, lady=True, gaze=3.6
        ) + fringe + mirrored(shape("M34 12L40 32H28Z", SUN))
    if suit is Suit.CLUBS:
        halo = at(0, -10, dot(0, 0, 48, NIGHT), around(14, dot(0, -46, 12, NIGHT)))
        crown = golden("M-30 -26Q0 -42 30 -26L34 -40Q0 -56 -34 -40Z") + group(
            *(pip(suit, x, y, 22, SUN, x) for x, y in ((-26, -53), (0, -60), (26, -53)))
        )
        return halo, _face(BROWN, lady=True, gaze=-3) + shape(
            "M-34 -14Q0 -42 34 -14V-40H-34Z", NIGHT
        ) + crown + mirrored(dot(35, 24, 10, "none", SUN, 3))
    plaits = mirrored(
        *(dot(38 - step, 14 + 15 * step, 10 - step * 0.7, COCOA) for step in range(5)), dot(33, 86, 5, SUN)
    )
    fan = at(
        0,
        -14,
        shape("M-56 0A56 56 0 0 1 56 0Z", colours.main),
        *(at(0, 0, pip(suit, 0, -56, 24, SUN), turn=turn) for turn in range(-75, 76, 25)),
    )
    return fan, _face(OLIVE, lady=True) + shape(parted, COCOA) + plaits + pip(suit, 0, -30, 14, SUN)


def jack(suit: Suit, colours: Palette) -> tuple[str, str]:
    feather = shape("M0 0A40 40 0 0 1 36 -48A40 40 0 0 1 0 0Z", SUN) + shape("M0 0L36 -48A40 40 0 0 1 0 0Z", "#f09c14")
    if suit is Suit.HEARTS:
        curls = along("M-34 -2C-36 -30 36 -30 34 -2", 7, dot(0, -5, 9, COCOA))
        beret = at(0, -40, box(-46, -18, 88, 28, colours.main, 14), box(-34, 6, 68, 9, colours.deep, 4), turn=-9)
        return "", _face(OLIVE, gaze=3.6) + curls + at(18, -44, feather) + beret
    if suit is Suit.SPADES:
        helmet = "M-39 34V-18A39 40 0 0 1 39 -18V34L28 22V-18H4L0 4L-4 -18H-28V22Z"
        crest = shape("M-8 -54A30 30 0 0 1 52 -56L52 -40A26 26 0 0 0 8 -50Z", BLUSH)
        return "", _face(PEACH) + crest + shape(helmet, colours.bright) + inside(
            helmet, box(0, -70, 50, 120, colours.deep), box(-40, -30, 80, 7, SUN)
        )
    if suit is Suit.CLUBS:
        cap = shape("M-38 -26L-4 -78L38 -26Z", colours.deep) + shape("M-46 -18L-36 -42L48 -22Z", colours.bright)
        freckles = mirrored(dot(16, 14, 1.1, COPPER), dot(22, 13, 1.1, COPPER), dot(20, 19, 1.1, COPPER))
        return box(-42, -30, 84, 58, SUN, 16), _face(PALE, gaze=-3.6) + freckles + at(14, -34, feather) + cap
    cap = (
        shape("M-34 -22L-26 -64H26L34 -22Z", colours.deep)
        + box(-35, -32, 70, 11, colours.bright)
        + line("M0 -64Q40 -76 42 -42", SUN, 2.6)
        + shape("M42 -46L49 -24H35Z", SUN)
    )
    return box(-36, -26, 72, 30, NIGHT, 6), _face(PEACH, gaze=3) + cap + mirrored(line("M2 24Q12 28 18 21", NIGHT, 3))

"""The modern joker: a winking jester in harlequin's diamonds, under the four suits that he juggles."""

from kiosk.game.cards import SUITS
from tools.art.card import pip
from tools.art.curves import star
from tools.art.modern.colours import BLUSH, COPPER, NIGHT, PALE, PALETTES, SUN, WHITE, Palette
from tools.art.pen import at, box, dot, faint, group, inside, line, mirrored, mix, papered, shape

COLOURS = Palette("#6c2cc0", "#341670", "#f0489c", "#eadcff")
_MINT = "#3cc4a0"


def _bell(x: float, y: float, radius: float) -> str:
    return at(x, y, dot(0, 0, 1, SUN), shape("M0 -1A1 1 0 0 1 0 1Z", "#f09c14"), scale=radius)


def _face() -> str:
    outline = "M-32 -36H32V12A32 34 0 0 1 -32 12Z"
    shade = mix(PALE, "#a03820", 0.2)
    almond = "M7 0Q16 -11 25 0Q16 8 7 0Z"
    grin = "M-17 20Q0 25 17 20A17 17 0 0 1 -17 20Z"
    return group(
        mirrored(dot(34, -12, 11, COPPER), dot(38, 4, 11, COPPER), dot(34, 19, 10, COPPER)),
        shape(outline, PALE),
        inside(outline, box(0, -40, 40, 90, shade)),
        shape("M16 -19L23 -1L16 16L9 -1Z", _MINT),
        faint(0.6, mirrored(dot(23, 15, 6.4, BLUSH))),
        shape(almond, WHITE) + inside(almond, dot(15, -1, 4.8, NIGHT)) + line("M7 0Q16 -11 25 0", NIGHT, 2),
        line("M-25 1Q-16 -8 -7 1M-25 -11Q-16 -16 -8 -11", NIGHT, 2.8),
        shape(grin, COLOURS.deep) + inside(grin, dot(0, 39, 9, BLUSH)),
        dot(0, 11, 6.4, "#e01e3c"),
    )


def _cap() -> str:
    horn = "M0 -24C0 -76 62 -80 60 -30C52 -44 36 -42 34 -24Z"
    return group(
        shape("M-20 -30L0 -88L20 -30Z", _MINT) + shape("M0 -30V-88L20 -30Z", "#1c9c80"),
        shape(horn, COLOURS.main),
        at(0, 0, shape(horn, COLOURS.bright), wide=-1),
        box(-36, -31, 72, 11, SUN, 4),
        _bell(0, -90, 8),
        _bell(60, -25, 8),
        _bell(-60, -25, 8),
    )


def _costume() -> str:
    robe = "M-74 180V116A58 58 0 0 1 -16 58H16A58 58 0 0 1 74 116V180Z"
    tile = group(
        box(0, 0, 64, 48, COLOURS.deep),
        shape("M16 0L32 24L16 48L0 24Z", COLOURS.bright),
        shape("M48 0L64 24L48 48L32 24Z", _MINT),
    )
    collar = shape("M0 52H16Q48 56 58 80L30 78L30 104L10 84L0 102Z", WHITE, COLOURS.main, 1.6)
    bells = mirrored(_bell(58, 82, 5.6), _bell(31, 106, 5.6)) + _bell(0, 102, 5.6)
    badge = dot(0, 140, 25, WHITE) + at(0, 141, shape(star(5, 20, 8.6), COLOURS.main))
    throat = box(-13, 30, 26, 36, mix(PALE, "#a03820", 0.3), 12)
    return group(papered(robe, tile, 64, 48), mirrored(collar), throat, bells, badge)


def jester() -> str:
    """Return the whole figure, placed on the card."""
    sky = shape("M56 286V78A66 66 0 0 1 188 78V286Z", COLOURS.pale)
    places = ((34, 130), (24, 170), (24, 212), (30, 254))
    balls = (
        dot(x, y, 17, PALETTES[suit].pale) + pip(suit, x, y, 21, PALETTES[suit].main)
        for suit, (x, y) in zip(SUITS, places, strict=True)
    )
    return group(sky, at(122, 110, _costume(), at(0, 2, _face(), _cap(), scale=0.96)), *balls)

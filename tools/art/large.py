"""The large-print deck: a huge index, a colour for each suit, and nothing fine."""

from kiosk.game.cards import JOKER, Card, Rank, Suit
from tools.art.card import OUTLINE, card, index, joker_index, pip
from tools.art.curves import along, scalloped, star
from tools.art.pen import around, at, dot, group, line, mirrored, mix, shape

WHITE, GOLD = "#ffffff", "#ffc83c"
_COLOURS = {Suit.CLUBS: "#06702c", Suit.DIAMONDS: "#0c48d0", Suit.HEARTS: "#d00c1c", Suit.SPADES: "#101014"}
_PURPLE = "#7418b0"  # The joker's.
_PEN = 4.4


def _head(rank: Rank, ink: str) -> tuple[str, str]:
    """Return a head, drawn about the point between its eyes: what goes behind the shoulders, and what in front."""

    def piece(d: str, fill: str) -> str:
        return shape(d, fill, ink, _PEN)

    tint = mix(ink, WHITE, 0.7)
    face = (
        piece("M-29 -26H29V8C29 46 -29 46 -29 8Z", WHITE)
        + mirrored(dot(13, 0, 4.2, ink))
        + line("M1 4L4 14H-1", ink, 3)
    )
    if rank is Rank.KING:
        beard = piece(scalloped("M31 8C42 40 20 66 0 68C-20 66 -42 40 -31 8", 9) + "Q-20 24 0 21Q20 24 31 8Z", tint)
        whiskers = mirrored(shape("M0 19Q14 15 25 29Q8 34 0 27Z", ink), line("M7 -11H20", ink, 3.6)) + line(
            "M-6 39Q0 43 6 39", ink, 3.4
        )
        crown = piece("M-33 -22L-42 -70L-19 -48L0 -78L19 -48L42 -70L33 -22Z", GOLD) + along(
            "M-18 -35L18 -35", 3, dot(0, 0, 4.4, ink)
        )
        return "", face + beard + whiskers + crown
    if rank is Rank.QUEEN:
        tresses = piece("M0 -44C-50 -44 -38 6 -46 30C-54 56 -34 66 0 66C34 66 54 56 46 30C38 6 50 -44 0 -44Z", tint)
        fringe = piece("M0 -26Q-10 -8 -31 -6C-38 -54 38 -54 31 -6Q10 -8 0 -26Z", tint)
        tiara = (
            piece("M-20 -40L-27 -62L-10 -53L0 -68L10 -53L27 -62L20 -40Q0 -46 -20 -40Z", GOLD)
            + mirrored(dot(28, -65, 5, ink))
            + dot(0, -72, 5, ink)
        )
        lips = shape("M-10 24Q-4 18 0 22Q4 18 10 24Q0 35 -10 24Z", ink) + mirrored(
            line("M7 -2Q13 -8 20 -3L23 -5", ink, 2.6)
        )
        return tresses, piece("M-11 30V50L-24 56Q0 86 24 56L11 50V30Z", WHITE) + face + fringe + tiara + lips
    feather = piece("M8 -42C6 -68 26 -80 46 -78C46 -56 32 -44 8 -42Z", GOLD) + line("M10 -44L32 -66", ink, 3)
    cap = piece("M-32 -20C-56 -30 -34 -54 0 -52C34 -52 50 -30 32 -20Z", ink) + line("M-28 -28H28", WHITE, 3.4)
    collar = mirrored(piece("M0 64L12 42L34 54L20 76Z", WHITE))
    return piece("M-32 -24C-46 0 -46 26 -28 26H28C46 26 46 0 32 -24Z", tint), piece(
        "M-11 30V50L0 64L11 50V30Z", WHITE
    ) + collar + face + line("M-10 23Q0 31 10 23", ink, 3.4) + feather + cap


def _picture(face: Card, ink: str) -> str:
    if face.rank <= Rank.TEN:
        return pip(face.suit, 122, 208, 118, ink)
    if face.rank is Rank.ACE:
        sun = around(16, shape("M-9 -54L0 -67L9 -54Z", GOLD, ink, 3)) + dot(0, 0, 56, ink)
        return at(117, 206, sun, pip(face.suit, 0, {Suit.HEARTS: 4, Suit.DIAMONDS: 0}.get(face.suit, -3), 76, WHITE))
    behind, head = _head(face.rank, ink)
    robe = shape("M-84 180V124Q-84 62 -16 52H16Q64 60 64 110V180Z", ink)
    return at(133, 112, behind, robe, head) + pip(face.suit, 124, 236, 70, WHITE)


def _jester() -> str:
    def piece(d: str, fill: str) -> str:
        return shape(d, fill, _PURPLE, _PEN)

    def bell(x: float, y: float) -> str:
        return dot(x, y, 6.4, GOLD, _PURPLE, 3.4)

    tint = mix(_PURPLE, WHITE, 0.7)
    horn = "M0 -22C2 -70 50 -72 47 -32C42 -42 32 -38 30 -22Z"
    collar = piece("M-14 38L-44 64L-20 66L-24 90L0 72L24 90L20 66L44 64L14 38Z", GOLD)
    figure = group(
        shape("M-84 180V124Q-84 62 -16 52H16Q64 60 64 110V180Z", _PURPLE),
        collar + mirrored(dot(25, 92, 5.6, WHITE)),
        mirrored(piece(scalloped("M28 -20C46 -14 46 20 26 24", 3) + "Z", tint)),
        piece("M-29 -26H29V8C29 52 -29 52 -29 8Z", WHITE),
        dot(13, -3, 4.2, _PURPLE) + line("M-19 -2Q-13 -9 -7 -2", _PURPLE, 3.6),
        shape("M-16 16Q0 21 16 16C13 36 -13 36 -16 16Z", _PURPLE),
        dot(0, 8, 4.6, GOLD, _PURPLE, 2.6),
        piece("M-16 -30Q-14 -66 0 -84Q14 -66 16 -30Z", GOLD),
        piece(horn, _PURPLE) + at(0, 0, piece(horn, tint), wide=-1),
        piece("M-31 -28H31V-18H-31Z", GOLD),
        bell(0, -88) + mirrored(bell(47, -25)),
    )
    return at(133, 112, figure) + at(124, 246, shape(star(5, 33, 14), WHITE))


def draw(face: Card, language: str) -> str:
    if face == JOKER:
        return card(WHITE, _jester(), line(OUTLINE, _PURPLE, 9), joker_index(42, 50, 122, 66, _PURPLE))
    ink = _COLOURS[face.suit]
    rank = at(41, 84, index(face.rank, language, "bold", 96, ink, width=62))
    return card(WHITE, _picture(face, ink), line(OUTLINE, ink, 9), rank, pip(face.suit, 40, 124, 60, ink))

"""Puts the traditional cards together: frame, indices, pips and aces."""

from kiosk.game.cards import JOKER, Card, Rank, Suit
from tools.art.card import HEIGHT, PIPS, WIDTH, both_ways, card, index, is_red, joker_index, pip
from tools.art.curves import brush, spiral, star
from tools.art.pen import (
    around,
    at,
    darker,
    dot,
    faint,
    graded,
    group,
    inside,
    lighter,
    line,
    mirrored,
    oval_path,
    shape,
)
from tools.art.traditional import clubs, diamonds, hearts, spades
from tools.art.traditional.joker import jester
from tools.art.traditional.materials import (
    GOLD,
    GREEN,
    INK,
    NAVY,
    OLD_GOLD,
    RED,
    TEAL,
    VIOLET,
    WINE,
    band,
    brocade,
    gem,
    gilt,
    lozenge,
    pearl,
)

PAPER = "#fffbf0"

_COURTS = {Suit.CLUBS: clubs, Suit.DIAMONDS: diamonds, Suit.HEARTS: hearts, Suit.SPADES: spades}
_WALLS = {Suit.CLUBS: "#e2edcc", Suit.DIAMONDS: "#fdeab8", Suit.HEARTS: "#fde2d8", Suit.SPADES: "#d8e6f4"}
_GIRDLES = {Suit.CLUBS: GREEN, Suit.DIAMONDS: TEAL, Suit.HEARTS: WINE, Suit.SPADES: NAVY}
# The frame steps round the two indices.
_FRAME = (
    "M59 9H179Q187 9 187 17V184Q187 192 179 192H157Q145 192 145 204V269"
    "Q145 277 137 277H17Q9 277 9 269V102Q9 94 17 94H39Q51 94 51 82V17Q51 9 59 9Z"
)


def _colour(suit: Suit) -> str:
    return "#cc1626" if is_red(suit) else "#18141e"


def _index(face: Card, language: str) -> str:
    colour = _colour(face.suit)
    rank = at(27, 47, index(face.rank, language, "serif", 53, colour, width=42))
    return both_ways(rank, pip(face.suit, 27, 71, 35, colour))


def _court(face: Card) -> str:
    court = _COURTS[face.suit]
    figure = {Rank.JACK: court.jack, Rank.QUEEN: court.queen, Rank.KING: court.king}[face.rank]()
    wall = _WALLS[face.suit]
    paper = shape(_FRAME, wall) + inside(
        _FRAME, faint(0.13, brocade(shape(star(4, 3.4, 1.1), _GIRDLES[face.suit]), 16))
    )
    girdle = band("M9 143L187 143", 8, GOLD) + band(
        "M9 143L187 143", 4, _GIRDLES[face.suit], 23, lozenge(GOLD, 1.7), pearl(1.3)
    )
    clasp = at(98, 143, gilt(star(12, 11, 8.4)), gem(RED if is_red(face.suit) else NAVY, 5))
    return group(
        paper,
        line(_FRAME, OLD_GOLD, 1.8),
        both_ways(inside("M9 0H187V143H9Z", figure)),
        inside(_FRAME, girdle),
        clasp,
    )


def _shaded_pip(suit: Suit, x: float, y: float, height: float, turn: float = 0) -> str:
    colour = _colour(suit)
    fill = graded(PIPS[suit], lighter(colour, 0.14), colour, darker(colour, 0.18), towards=(0.6, 1))
    return at(x, y, fill, scale=height / 100, turn=turn)


# The pips in the upper half of a card, which the lower half repeats. The middle row stands upright.
_SIX = ((75, 45), (121, 45))
_NINE = ((75, 41), (121, 41), (52, 119), (144, 119))
_UPPER_PIPS = {
    Rank.SIX: _SIX,
    Rank.SEVEN: _SIX,
    Rank.EIGHT: (*_SIX, (98, 96)),
    Rank.NINE: _NINE,
    Rank.TEN: (*_NINE, (98, 85)),
}


def _spots(face: Card) -> str:
    size = 38 if face.suit is Suit.CLUBS else 41  # A club is the widest pip.
    rosette = at(
        98, 143, around(4, brush("M0 -3L0 -20", OLD_GOLD, 6), at(0, 0, brush("M0 -4L0 -13", OLD_GOLD, 3), turn=45))
    )
    middle = _shaded_pip(face.suit, 98, 143, size) if face.rank % 2 else rosette
    if face.rank < Rank.NINE:
        middle += group(*(_shaded_pip(face.suit, x, 143, size) for x in (46, 150)))
    if face.rank not in (Rank.EIGHT, Rank.TEN):
        middle += both_ways(
            at(
                98,
                96 if face.rank is Rank.NINE else 106,
                mirrored(_vine(OLD_GOLD)),
                brush("M0 0L0 -36", OLD_GOLD, 6),
                scale=0.66,
            )
        )
    ornament = at(174, 22, _flourish(), scale=0.7)
    spots = both_ways(ornament, *(_shaded_pip(face.suit, x, y, size) for x, y in _UPPER_PIPS[face.rank]))
    return shape(_FRAME, lighter(_WALLS[face.suit], 0.5), OLD_GOLD, 1.8) + spots + middle


def _flourish() -> str:
    """Return the ornament of a top right corner."""
    arm = brush("M6 -8L-40 -8", OLD_GOLD, 1.8, 0.5) + at(-13, 0, brush(spiral(6), OLD_GOLD, 1.7), turn=-60)
    return arm + at(0, 0, arm, turn=90, wide=-1) + at(4, -4, shape(star(4, 6, 2), OLD_GOLD))


def _vine(colour: str) -> str:
    """The right half of a spray that curls up from the origin."""
    leaf = brush("M0 0Q4 -6 12 -7", colour, 3.6)
    return group(
        brush("M0 0C6 -18 34 -6 40 -20", colour, 2.4),
        at(31, -22, brush(spiral(9), colour, 2.4), turn=180, wide=-1),
        at(31, -22, dot(0, 0, 2, colour)),
        at(10, -9, leaf, turn=-50),
        at(14, -9, leaf, turn=60),
        at(28, -11, leaf, turn=50),
        at(38, -16, leaf, turn=20),
    )


def _ace(suit: Suit) -> str:
    trim = _GIRDLES[suit]
    medallion = group(
        around(32, gilt("M-5.6 -61Q-5 -69 0 -74Q5 -69 5.6 -61Z")),
        dot(0, 0, 63, trim, INK, 1),
        around(32, at(0, -59.4, pearl(1.7)), start=5.6),
        dot(0, 0, 56, GOLD, INK, 0.8),
        graded(oval_path(0, 0, 53.4), PAPER, PAPER, _WALLS[suit], towards=None),
        faint(0.45, around(72, line("M0 -30V-52", OLD_GOLD, 0.5))),
        dot(0, 0, 53.4, "none", INK, 0.7),
    )
    filigree = at(
        0, 16, mirrored(_vine(GOLD)), brush("M0 4L0 -44", GOLD, 4.4), scale=0.62 if suit is Suit.DIAMONDS else 0.7
    )
    emblem = group(
        line(PIPS[suit], INK, 7),
        line(PIPS[suit], GOLD, 5),
        _shaded_pip(suit, 0, 0, 100),
        at(0, -2 if suit is Suit.HEARTS else 0, filigree, scale=0.9),
    )
    crest = at(
        98,
        68,
        mirrored(_vine(OLD_GOLD)),
        gilt("M0 -46C9 -32 5 -20 0 -8C-5 -20 -9 -32 0 -46Z"),
        at(0, -27, gem(trim, 2.4)),
        scale=0.88,
    )
    return group(
        both_ways(crest, at(177, 19, _flourish(), scale=0.8)),
        at(
            WIDTH / 2,
            HEIGHT / 2,
            medallion,
            at(0, 4 if suit is Suit.HEARTS else -3 * (suit is not Suit.DIAMONDS), emblem, scale=0.82),
            scale=0.98,
        ),
    )


def _joker(language: str) -> str:
    rays = at(102, 120, around(18, shape("M0 0L-17 -200H17Z", "#fdeab8")))
    wall = shape(_FRAME, "#eee0f6") + inside(_FRAME, rays) + line(_FRAME, OLD_GOLD, 1.8)
    return card(PAPER, wall, jester(language), both_ways(joker_index(28, 30, 71, 38, VIOLET)))


def draw(face: Card, language: str) -> str:
    if face == JOKER:
        return _joker(language)
    picture = _ace(face.suit) if face.rank is Rank.ACE else _spots(face) if face.rank <= Rank.TEN else _court(face)
    return card(PAPER, picture, _index(face, language))

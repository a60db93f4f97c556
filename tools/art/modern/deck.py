"""Puts the modern cards together: robes, pips and indices."""

import random
from typing import NamedTuple

from kiosk.game.cards import JOKER, SUITS, Card, Rank, Suit
from tools.art.card import PIPS, card, index, is_red, joker_index, pip
from tools.art.curves import along, star
from tools.art.modern import joker
from tools.art.modern.colours import BLUSH, BROWN, NIGHT, OLIVE, PALE, PALETTES, PEACH, SUN, WHITE, Palette
from tools.art.modern.heads import golden, jack, king, queen
from tools.art.pen import (
    at,
    box,
    dot,
    group,
    inside,
    line,
    mirrored,
    mix,
    oval_path,
    shape,
)


def _robe(face: Card, colours: Palette) -> str:
    """A patchwork of square tiles, different for each card."""
    chance = random.Random(str(face))
    motifs = (
        "M-16 16V-16A32 32 0 0 1 16 16Z",
        "M-16 16V-16L16 16Z",
        oval_path(0, 0, 11),
        "M-16 16A16 16 0 0 1 16 16ZM-16 0A16 16 0 0 1 16 0Z",
        "M-16 -16h6.4v32h-6.4zM-3.2 -16h6.4v32h-6.4zM9.6 -16h6.4v32h-6.4z",
        "M-16 16A32 32 0 0 1 16 -16A32 32 0 0 1 -16 16Z",
    )
    own = chance.sample(motifs, 3)
    pairs = ((colours.main, colours.bright), (colours.deep, SUN), (colours.deep, colours.bright), (colours.main, WHITE))
    tiles = []
    for row in range(4):
        for column in range(3):
            ground, figure = pairs[(row * 2 + column + face.rank - Rank.NINE) % 4]
            motif = shape(own[(row + column) % 3], figure)
            tiles.append(
                at(
                    16 + 32 * column,
                    66 + 32 * row,
                    box(-16.2, -16.2, 32.4, 32.4, ground),
                    motif,
                    turn=90 * chance.randrange(4),
                )
            )
    width = {Rank.KING: 80, Rank.QUEEN: 64, Rank.JACK: 74}[face.rank]
    outline = f"M{-width} 180V116A58 58 0 0 1 {58 - width} 58H{width - 58}A58 58 0 0 1 {width} 116V180Z"
    return inside(outline, mirrored(*tiles))


def _emblem(rank: Rank, colours: Palette, skin: str) -> str:
    """A king's sceptre, a queen's tulip or a jack's pennant, and the hand round it."""
    top = {
        Rank.KING: golden(star(8, 21, 11)) + dot(0, 0, 6, colours.main),
        Rank.QUEEN: shape("M0 62A28 28 0 0 1 -20 30A28 28 0 0 1 0 62Z", "#2ca070")
        + shape("M0 -20L12 -4L0 6L-12 -4Z", colours.deep)
        + shape("M-16 -16L0 0L16 -16V4A16 16 0 0 1 -16 4Z", BLUSH),
        Rank.JACK: shape("M-2 -16H24L14 -3L24 10H-2Z", colours.bright)
        + shape("M-2 -3H14L24 10H-2Z", colours.deep)
        + line("M0 -18V12", NIGHT, 4.4)
        + dot(0, -21, 5, SUN),
    }[rank]
    hand = group(
        *(box(-11, 84 + 7 * finger, 24, 7.6, mix(skin, "#a03820", finger % 2 * 0.16), 3.8) for finger in range(4))
    )
    return line("M0 0V170", WHITE, 9) + line("M0 0V170", NIGHT, 4.4) + top + hand


_SKINS = {
    Rank.KING: dict(zip(SUITS, (PEACH, BROWN, PEACH, PALE), strict=True)),
    Rank.QUEEN: dict(zip(SUITS, (BROWN, OLIVE, PALE, PALE), strict=True)),
    Rank.JACK: dict(zip(SUITS, (PALE, PEACH, OLIVE, PEACH), strict=True)),
}


def _court(face: Card, colours: Palette) -> str:
    behind, head = {Rank.KING: king, Rank.QUEEN: queen, Rank.JACK: jack}[face.rank](face.suit, colours)
    skin = _SKINS[face.rank][face.suit]
    throat = mix(skin, "#a03820", 0.3)
    collar = {
        Rank.KING: shape("M-52 60A54 48 0 0 0 52 60Q0 44 -52 60Z", SUN),
        Rank.QUEEN: shape("M-30 58A30 30 0 0 0 30 58Z", throat)
        + along("M-30 60C-28 98 28 98 30 60", 9, dot(0, 0, 4.6, WHITE)),
        Rank.JACK: mirrored(shape("M0 74L16 50L36 60L22 88Z", WHITE, colours.main, 1.6))
        + shape("M-14 52H14L0 74Z", throat),
    }[face.rank]
    badge = dot(0, 134, 27, WHITE) + pip(face.suit, 0, 134, 35, colours.main)
    figure = at(122, 110, behind, _robe(face, colours), box(-13, 30, 26, 32, throat), collar, badge, head)
    sky = shape("M56 286V78A66 66 0 0 1 188 78V286Z", colours.pale)
    return sky + figure + at(31, 138, _emblem(face.rank, colours, skin))


def _two_tone(suit: Suit, x: float, y: float, height: float, colours: Palette) -> str:
    shade = mix(colours.main, colours.deep, 0.55 if is_red(suit) else 0.5)
    return at(
        x, y, shape(PIPS[suit], colours.main), inside(PIPS[suit], box(0, -60, 60, 120, shade)), scale=height / 100
    )


class _Pattern(NamedTuple):
    """A pattern is the way that a numbered card's pips are stacked."""

    rows: tuple[int, ...]  # The pips in each.
    top: int
    step: int  # From row to row.
    gap: int  # From pip to pip.
    height: int  # Of a pip.


_PATTERNS = {
    Rank.SIX: _Pattern((1, 2, 3), top=116, step=63, gap=58, height=50),
    Rank.SEVEN: _Pattern((2, 3, 2), top=134, step=56, gap=58, height=48),
    Rank.EIGHT: _Pattern((1, 2, 3, 2), top=96, step=52, gap=56, height=44),
    Rank.NINE: _Pattern((1, 2, 3, 2, 1), top=90, step=41, gap=60, height=40),
    Rank.TEN: _Pattern((1, 2, 3, 4), top=96, step=51, gap=45, height=40),
}


def _spots(face: Card, colours: Palette) -> str:
    rows, top, step, gap, height = _PATTERNS[face.rank]
    sky = shape("M0 286V200C0 140 46 84 98 46C150 84 196 140 196 200V286Z", colours.pale)
    spots = (
        _two_tone(face.suit, 98 + gap * (place - (count - 1) / 2), top + step * row, height, colours)
        for row, count in enumerate(rows)
        for place in range(count)
    )
    return dot(146, 76, 34, SUN) + sky + group(*spots)


def _ace(suit: Suit, colours: Palette) -> str:
    rings = ((118, colours.pale), (100, colours.bright), (86, SUN), (74, WHITE))
    return group(*(dot(112, 190, radius, colour) for radius, colour in rings)) + _two_tone(
        suit, 112, 190 + {Suit.HEARTS: 6, Suit.DIAMONDS: 0}.get(suit, -5), 104, colours
    )


def draw(face: Card, language: str) -> str:
    if face == JOKER:
        return card(WHITE, joker.jester(), joker_index(30, 33, 78, 46, joker.COLOURS.main))
    colours = PALETTES[face.suit]
    if face.rank is Rank.ACE:
        picture = _ace(face.suit, colours)
    else:
        picture = _spots(face, colours) if face.rank <= Rank.TEN else _court(face, colours)
    rank = at(30, 52, index(face.rank, language, "bold", 59, colours.main, width=48))
    return card(WHITE, picture, rank, pip(face.suit, 30, 78, 37, colours.main))

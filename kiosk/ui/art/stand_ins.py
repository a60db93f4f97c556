"""Plain pictures that are quick to draw, shown until the real ones are loaded."""

from functools import lru_cache

import pygame
from pygame import Surface

from kiosk.game.cards import JOKER, Card, Rank, Suit
from kiosk.pictures.surfaces import CARD_SIZE, CORNER, Colour, Size, opaque, transparent
from kiosk.resources import font_file
from kiosk.ui.art.icons import icon

_VIOLET = (92, 52, 136)
_NUMBERS = {rank: str(rank.value) for rank in Rank if rank <= Rank.TEN}
INDICES = {
    "en": {**_NUMBERS, Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A"},
    "ru": {**_NUMBERS, Rank.JACK: "В", Rank.QUEEN: "Д", Rank.KING: "К", Rank.ACE: "Т"},
}


def _blank(size: Size, colour: Colour) -> Surface:
    card = transparent(size)
    pygame.draw.rect(card, colour, card.get_rect(), border_radius=size[0] * CORNER // CARD_SIZE[0])
    return card


@lru_cache(maxsize=24)
def _letter(text: str, pixels: int, colour: Colour) -> Surface:
    # The font is not kept: one that outlives pygame.quit() crashes the process.
    pygame.font.init()
    return pygame.font.Font(str(font_file("bold")), pixels).render(text, True, colour)


def face(card: Card, language: str, size: Size) -> Surface:
    picture = _blank(size, (252, 248, 238))
    unit = size[0] / CARD_SIZE[0]
    if card == JOKER:
        picture.blit(icon(Suit.JOKER.value, round(26 * unit), _VIOLET), (round(4 * unit), round(4 * unit)))
        return picture
    colour = (196, 30, 42) if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else (28, 26, 36)
    letter = _letter(INDICES[language][card.rank], max(1, round(28 * unit)), colour)
    picture.blit(letter, letter.get_rect(midtop=(round(18 * unit), 0)))
    picture.blit(icon(card.suit.value, round(24 * unit), colour), (round(6 * unit), round(34 * unit)))
    return picture


def back(size: Size) -> Surface:
    return _blank(size, (140, 26, 40))


def table(size: Size) -> Surface:
    picture = opaque(size)
    picture.fill((16, 74, 48))
    return picture


def portrait(size: Size) -> Surface:
    picture = transparent(size)
    pygame.draw.ellipse(picture, (70, 84, 96), picture.get_rect())
    return picture

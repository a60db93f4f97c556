"""Makes a card's picture lie on the table: its shadow, and its dimmed, tilted and turning poses."""

from functools import lru_cache

import pygame
from pygame import SRCALPHA, Surface

from kiosk.ui.kit.panels import Size, shadow

CARD_WIDTH, CARD_HEIGHT = 98, 143
_DIMMED = (152, 154, 158)


@lru_cache(maxsize=40)
def lying(picture: Surface, dimmed: bool, in_play: bool) -> Surface:
    card = _with_shadow(picture, dimmed)
    if in_play:  # Run-length encoding takes as long as ten blits, and makes each later one three times as quick.
        card = card.copy()
        card.set_alpha(255, pygame.RLEACCEL)
    return card


def _posed(picture: Surface, dimmed: bool, degrees: int, percent: int, percent_wide: int = 100) -> Surface:
    """Shrunk, and either turned anticlockwise or narrowed as if being flipped over."""
    card = _with_shadow(picture, dimmed)
    if degrees:
        return pygame.transform.rotozoom(card, degrees, percent / 100)
    width, height = card.get_size()
    size = max(1, width * percent * percent_wide // 10_000), max(1, height * percent // 100)
    # A flip is over too soon for anybody to see that it is not smoothed.
    return (pygame.transform.smoothscale if percent_wide == 100 else pygame.transform.scale)(card, size)


# A back's poses serve every fan and every deal, so the faces that fly past must not crowd them out.
posed_back = lru_cache(maxsize=64)(_posed)
posed_face = lru_cache(maxsize=12)(_posed)


@lru_cache(maxsize=48)
def quarter_turned(picture: Surface, degrees: int) -> Surface:
    return pygame.transform.rotate(picture, degrees)


@lru_cache(maxsize=4)
def _with_shadow(picture: Surface, dimmed: bool) -> Surface:
    card = _shadow(picture.get_size()).copy()
    card.blit(picture, picture.get_rect(center=card.get_rect().center))
    if dimmed:
        shade = Surface(card.get_size(), SRCALPHA, 32)
        shade.fill(_DIMMED)
        card.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return card


@lru_cache(maxsize=4)
def _shadow(size: Size) -> Surface:
    return shadow(size, round(size[0] * 0.07), max(3, round(size[0] * 0.06)))

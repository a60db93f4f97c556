"""Paints rounded panels and playing cards with smooth edges and soft shadows. Sizes here are real pixels."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import SRCALPHA, Surface

from kiosk.ui.kit.theme import Finish, Tint

Size = tuple[int, int]
_OVERSAMPLING = 4
_BAND = 32  # Rows. A tall panel repeats one band, since fresh memory for a whole one costs milliseconds.
_TILE = 32  # Columns. A wide panel is painted narrow, and its middle is then copied along.
CARD_WIDTH = 98
CARD_HEIGHT = 143
_DIMMED = (152, 154, 158)


def shadow_margin(finish: Finish, scale: float) -> int:
    """Return how far a panel's picture reaches beyond its box, on every side."""
    return ceil(finish.shadow * 1.5 * scale)


@lru_cache(maxsize=60)
def panel(size: Size, finish: Finish, scale: float) -> tuple[tuple[Surface, int], ...]:
    """Return a panel as strips from top to bottom, each with its offset. They reach `shadow_margin` beyond `size`."""
    margin = shadow_margin(finish, scale)
    end = _curve_length(finish, scale)
    middle = size[1] - 2 * end
    if finish.sheen or middle <= _BAND:
        return ((whole_panel(size, finish, scale), 0),)
    short = whole_panel((size[0], 2 * end + _BAND), finish, scale)
    width = short.get_width()
    cap = end + margin
    band = short.subsurface((0, cap, width, _BAND))
    bands, rest = divmod(middle, _BAND)
    return (
        (short.subsurface((0, 0, width, cap)), 0),
        *((band, cap + index * _BAND) for index in range(bands)),
        (short.subsurface((0, cap + _BAND - rest, width, cap + rest)), cap + bands * _BAND),
    )


def whole_panel(size: Size, finish: Finish, scale: float) -> Surface:
    """Return a panel as one picture."""
    end = _curve_length(finish, scale)
    middle = size[0] - 2 * end
    if middle <= _TILE:
        return _painted(size, finish, scale)
    narrow = _narrow_panel((2 * end + _TILE, size[1]), finish, scale)
    cap = end + shadow_margin(finish, scale)
    height = narrow.get_height()
    picture = Surface((middle + 2 * cap, height), SRCALPHA, 32)
    tiles = [(narrow, (x, 0), (cap, 0, _TILE, height)) for x in range(cap, cap + middle, _TILE)]
    picture.blits([(narrow, (0, 0)), *tiles, (narrow, (cap + middle, 0), (cap + _TILE, 0, cap, height))], False)
    return picture


def _curve_length(finish: Finish, scale: float) -> int:
    """Return how far in from its box's edge a panel, and its shadow, stop curving."""
    return round(max(finish.radius, finish.edge_width + 1) * scale) + shadow_margin(finish, scale)


@lru_cache(maxsize=32)
def _narrow_panel(size: Size, finish: Finish, scale: float) -> Surface:
    picture = _painted(size, finish, scale)
    picture.set_alpha(None)  # Blitting it now copies its alpha channel instead of blending by it.
    return picture


def _painted(size: Size, finish: Finish, scale: float) -> Surface:
    radius = min(round(finish.radius * scale), min(size) // 2)
    body = _stretched(_corners(radius, finish.fill, finish.edge, finish.edge_width * scale), size)
    if finish.sheen:
        body.blit(_sheen(size, finish.sheen), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if not finish.shadow:
        return body
    margin = shadow_margin(finish, scale)
    picture = shadow(size, radius, margin)
    picture.blit(body, (margin, margin))
    return picture


def shadow(size: Size, radius: int, margin: int) -> Surface:
    """Return a new surface, `margin` larger all round, with the shadow of a panel lit from above."""
    return _stretched(_shadow_corners(radius, margin), (size[0] + 2 * margin, size[1] + 2 * margin))


@lru_cache(maxsize=2)
def veil(size: Size, tint: Tint) -> tuple[tuple[Surface, tuple[int, int]], ...]:
    """Return the sprites that tint a whole screen: one band, repeated from top to bottom."""
    band = Surface((size[0], 2 * _BAND), SRCALPHA, 32)
    band.fill(tint)
    return tuple((band, (0, y)) for y in range(0, size[1], 2 * _BAND))


@lru_cache(maxsize=96)
def _corners(radius: int, fill: Tint, edge: Tint | None, edge_width: float) -> Surface:
    """Paint a panel that is only its four corners. pygame draws jagged curves, so it is drawn large and shrunk."""
    side = 2 * max(radius, ceil(edge_width)) + 1
    large = Surface((side * _OVERSAMPLING,) * 2, SRCALPHA, 32)
    large.fill((*(edge or fill)[:3], 0))  # The rim's own colour, or shrinking would leave a dark fringe.
    whole = large.get_rect()
    curve = radius * _OVERSAMPLING
    inset = round(edge_width * _OVERSAMPLING) if edge else 0
    pygame.draw.rect(large, edge or fill, whole, border_radius=curve)
    pygame.draw.rect(large, fill, whole.inflate(-2 * inset, -2 * inset), border_radius=max(curve - inset, 0))
    small = pygame.transform.smoothscale(large, (side, side))
    small.set_at((side // 2, side // 2), fill)  # Shrinking rounds 255 down, and this pixel becomes the whole face.
    return small


@lru_cache(maxsize=16)
def _shadow_corners(radius: int, margin: int) -> Surface:
    side = 2 * (radius + 2 * margin) + 1
    sharp = Surface((side, side), SRCALPHA, 32)
    body = sharp.get_rect().inflate(-2 * margin, -2 * margin).move(0, margin // 4)
    pygame.draw.rect(sharp, (0, 0, 0, 130), body, border_radius=radius)
    for blur in (margin / 2.2, margin / 3):
        small = max(3, round(side / max(blur, 1.5)))
        sharp = pygame.transform.smoothscale(pygame.transform.smoothscale(sharp, (small, small)), (side, side))
    return sharp


def _stretched(corners: Surface, size: Size) -> Surface:
    """Grow a picture to `size` by repeating its middle row and column."""
    side = corners.get_width()
    result = Surface(size, SRCALPHA, 32)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        """Return both ends and the middle, each as its start and length in `corners` and then in the result."""
        end = min(side // 2, length // 2)
        return [(0, end, 0, end), (side // 2, 1, end, length - 2 * end), (side - end, end, length - end, end)]

    for from_x, from_w, x, w in thirds(size[0]):
        for from_y, from_h, y, h in thirds(size[1]):
            if w and h:
                piece = corners.subsurface((from_x, from_y, from_w, from_h))
                if from_w == from_h == 1:
                    result.fill(piece.get_at((0, 0)), (x, y, w, h))
                else:
                    result.blit(pygame.transform.scale(piece, (w, h)), (x, y), special_flags=pygame.BLEND_RGBA_MAX)
    return result


def _sheen(size: Size, depth: int) -> Surface:
    """Return a gradient to multiply a panel by: white at the top, and `depth` darker at the bottom."""
    column = Surface((1, size[1]), SRCALPHA, 32)
    for y in range(size[1]):
        level = 255 - depth * y // size[1]
        column.set_at((0, y), (level, level, level, 255))
    return pygame.transform.scale(column, size)


@lru_cache(maxsize=40)
def lying(picture: Surface, dimmed: bool, in_play: bool) -> Surface:
    """Return a card's picture with its shadow, as it lies on the table."""
    card = _with_shadow(picture, dimmed)
    if in_play:  # Run-length encoding takes as long as ten blits, and makes each later one three times as quick.
        card = card.copy()
        card.set_alpha(255, pygame.RLEACCEL)
    return card


def _posed(picture: Surface, dimmed: bool, degrees: int, percent: int, percent_wide: int) -> Surface:
    """Return a card's picture shrunk, and either turned anticlockwise or narrowed as if being flipped over."""
    card = _with_shadow(picture, dimmed)
    if degrees:
        return pygame.transform.rotozoom(card, degrees, percent / 100)
    width, height = card.get_size()
    size = max(1, width * percent * percent_wide // 10_000), max(1, height * percent // 100)
    # A flip is over too soon for anybody to see that it is not smoothed.
    return (pygame.transform.smoothscale if percent_wide == 100 else pygame.transform.scale)(card, size)


# Backs have a cache of their own: they are needed in every deal, and moving faces would push them out.
posed_back = lru_cache(maxsize=64)(_posed)
posed_face = lru_cache(maxsize=24)(_posed)  # One card's flight must not push out the shrunk cards of a trick.


@lru_cache(maxsize=48)
def quarter_turned(picture: Surface, degrees: int) -> Surface:
    return pygame.transform.rotate(picture, degrees)


@lru_cache(maxsize=4)
def _with_shadow(picture: Surface, dimmed: bool) -> Surface:
    card = _card_shadow(picture.get_size()).copy()
    card.blit(picture, picture.get_rect(center=card.get_rect().center))
    if dimmed:
        shade = Surface(card.get_size(), SRCALPHA, 32)
        shade.fill(_DIMMED)
        card.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return card


@lru_cache(maxsize=4)
def _card_shadow(size: Size) -> Surface:
    return shadow(size, round(size[0] * 0.07), max(3, round(size[0] * 0.06)))

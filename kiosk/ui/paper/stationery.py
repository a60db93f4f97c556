"""Draws paper, its ruling and sticky tape. Every sheet is cut from one texture, so a new one costs almost nothing."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from kiosk.pictures.surfaces import from_svg, opaque, transparent
from kiosk.ui.kit.geometry import Area, Point
from kiosk.ui.kit.page import Page, Sprite
from kiosk.ui.kit.panels import Size, shadow
from kiosk.ui.kit.theme import FAINT_INK, INK, ButtonLook, Colour, Finish, Tint, Type

RULING: Tint = (96, 140, 186, 84)
FINE_RULING: Tint = (96, 140, 186, 40)
HEAVY_RULING: Tint = (52, 82, 138, 170)
MARGIN_RULING: Tint = (204, 72, 72, 150)

PRINT = Type("sans", 16, FAINT_INK)  # Printed text on paper, as against handwriting.
BOLD_PRINT = Type("bold", 16, INK)

HIGHLIGHTER = Finish((255, 222, 64, 120), 5)
PALE_HIGHLIGHTER = Finish((255, 222, 64, 84), 5)
ON_PAPER = ButtonLook(
    Finish((28, 48, 122, 16), 10, (28, 48, 122, 150), 1.5),
    Finish((28, 48, 122, 56), 10, (28, 48, 122, 200), 1.5),
    (28, 48, 122),
)

_WHITE = (252, 247, 233)
_YELLOW = (255, 243, 178)
_TILE = 128
_SPECKS = (13, *(0, 0, 1, 1, 2, 2, 3, 5) * 32)[:256]  # How much darker a pixel is, for each random byte.
_SHADOW = 9
_TAPE = '<path d="M3 6L85 1L83 5L87 9L84 13L88 17L86 21L4 26L6 22L2 18L5 14L1 10Z" fill="#d9bf82" fill-opacity=".72"/>'


def paper(page: Page, box: Area) -> None:
    """Draw a sheet of paper lying on the table."""
    area = _in_pixels(page, box)
    _cast_shadow(page, area)
    page.sprites.append((_white_sheet(page.size, area.size), area.topleft))


def slip(page: Page, box: Area) -> None:
    """Draw a yellow note, taped over whatever is beneath it."""
    area = _in_pixels(page, box)
    _cast_shadow(page, area)
    page.sprites.append((_yellow(area.size), area.topleft))
    tape(page, (box.centre[0], box.y - 3))


def forget_words_under(page: Page, box: Area) -> None:
    """Drop from `page.words` the text that something in this box is about to cover, since nobody can read it."""
    cover = _in_pixels(page, box)

    def is_covered(sprite: Sprite) -> bool:
        surface, corner = sprite
        return cover.colliderect(surface.get_rect(topleft=corner))

    page.words = [words for words in page.words if not any(map(is_covered, words.sprites))]


def tape(page: Page, centre: Point) -> None:
    page.picture(_tape(page.scale), centre)


def disc(page: Page, centre: Point, diameter: float, colour: Colour = _WHITE) -> None:
    """Draw a round mount for a portrait, or a medal."""
    page.picture(_disc(page.pixels(diameter), colour), centre)


def wash(page: Page, box: Area, tint: Tint) -> None:
    """Tint a rectangle."""
    area = _in_pixels(page, box)
    page.sprites.append((_tinted(area.size, tint), area.topleft))


def rule_across(page: Page, left: float, right: float, y: float, tint: Tint = RULING) -> None:
    wash(page, Area(left, y, right - left, 0), tint)


def rule_down(page: Page, x: float, top: float, bottom: float, tint: Tint = RULING) -> None:
    wash(page, Area(x, top, 0, bottom - top), tint)


def _in_pixels(page: Page, box: Area) -> Rect:
    """Convert a box to real pixels. One with no thickness becomes a hairline."""
    hair = max(1, int(page.scale))
    x = page.origin[0] + page.pixels(box.x)
    y = page.origin[1] + page.pixels(box.y)
    return Rect(x, y, max(hair, page.pixels(box.w)), max(hair, page.pixels(box.h)))


def _cast_shadow(page: Page, area: Rect) -> None:
    page.sprites += [(strip, (area.x + x, area.y + y)) for strip, (x, y) in _rim(area.size, page.pixels(_SHADOW))]


@lru_cache(maxsize=8)
def _rim(size: Size, margin: int) -> tuple[Sprite, ...]:
    """Return the four strips of shadow that show round a sheet. The part under the sheet is never drawn."""
    width, height = size
    across = shadow((width, 4 * margin), 2, margin)
    down = shadow((4 * margin, height), 2, margin)
    return (
        (across.subsurface((0, 0, width + 2 * margin, margin)).copy(), (-margin, -margin)),
        (across.subsurface((0, 5 * margin, width + 2 * margin, margin)).copy(), (-margin, height)),
        (down.subsurface((0, margin, margin, height)).copy(), (-margin, 0)),
        (down.subsurface((5 * margin, margin, margin, height)).copy(), (width, 0)),
    )


@lru_cache(maxsize=8)
def _white_sheet(screen: Size, size: Size) -> Surface:
    return _white_texture(screen).subsurface((0, 0), size)


@lru_cache(maxsize=1)
def _white_texture(screen: Size) -> Surface:
    return _grained(screen, _WHITE)


@lru_cache(maxsize=1)
def _yellow(size: Size) -> Surface:
    return _grained(size, _YELLOW)


def _grained(size: Size, colour: Colour) -> Surface:
    """Return paper of this colour: one tile of random specks and fibres, repeated."""
    chance = Random(24)
    noise = chance.randbytes(_TILE * _TILE)
    pixels = bytearray(3 * _TILE * _TILE)
    for channel, level in enumerate(colour):  # A palette would be simpler, but older pygame needs a display for one.
        pixels[channel::3] = noise.translate(bytes(level - depth for depth in _SPECKS))
    specks = pygame.image.frombuffer(pixels, (_TILE, _TILE), "RGB")
    tile = opaque((_TILE, _TILE))
    tile.blit(specks, (0, 0))
    fibre = (colour[0] - 7, colour[1] - 8, colour[2] - 11)
    for _ in range(14):
        x = chance.randrange(8, _TILE - 8)
        y = chance.randrange(8, _TILE - 8)
        pygame.draw.line(tile, fibre, (x, y), (x + chance.randint(-7, 7), y + chance.randint(-4, 4)))
    surface = opaque(size)
    surface.blits([(tile, (x, y)) for x in range(0, size[0], _TILE) for y in range(0, size[1], _TILE)], False)
    return surface


@lru_cache(maxsize=32)
def _tinted(size: Size, tint: Tint) -> Surface:
    surface = transparent(size)
    surface.fill(tint)
    return surface


@lru_cache(maxsize=8)
def _disc(pixels: int, colour: Colour) -> Surface:
    circle = f'<circle cx="20" cy="20" r="18.9" fill="rgb{colour}" stroke="rgb{_WHITE}" stroke-width="2"/>'
    return from_svg(circle, (40, 40), (pixels, pixels))


@lru_cache(maxsize=1)
def _tape(scale: float) -> Surface:
    return from_svg(_TAPE, (90, 28), (round(90 * scale), round(28 * scale)))

"""Loads and scales pictures, and draws the table's background. All of it works before a display mode is set."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from kiosk.pictures.catalog import own_file

Size = tuple[int, int]
Colour = tuple[int, int, int]

CARD_SIZE = (98, 143)
MASTER_SIZE = (392, 572)
CORNER = 7  # The radius of a card's corners, at CARD_SIZE.

_CHANNELS = (0xFF0000, 0xFF00, 0xFF)
# The highest luminance of a table. Gold text (240, 200, 110) keeps a contrast of 4.5:1 up to 0.0966, and the
# difference is room for rounding.
BRIGHTEST = 0.093

_LAMP_GRID = (25, 15)
_STRIP = 64  # Rows blended in one call: a blit holds the GIL, and the drawing thread is waiting for it.


def opaque(size: Size) -> Surface:
    return Surface(size, 0, 32, (*_CHANNELS, 0))


def transparent(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*_CHANNELS, 0xFF000000))


def with_alpha(picture: Surface) -> Surface:
    """Return a copy in the channel order that blits fastest."""
    copy = transparent(picture.get_size())
    if picture.get_masks()[3]:
        picture.set_alpha(None)  # Copies the alpha channel instead of blending by it.
    copy.blit(picture, (0, 0))
    return copy


def from_svg(body: str, view: Size, size: Size) -> Surface:
    """Draw SVG elements. They must be plain shapes: pygame's reader knows no clipping, text or <use>."""
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {view[0]} {view[1]}">'
    return with_alpha(pygame.image.load(io.BytesIO(f"{head}{body}</svg>".encode()), "shape.svg"))


def scaled(picture: Surface, size: Size) -> Surface:
    if picture.get_size() == size:
        return picture
    return pygame.transform.smoothscale(picture, size)


def covering(picture: Surface, size: Size) -> Surface:
    """Return the middle of the picture, filling `size` without being stretched."""
    window = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(window.clip(picture.get_rect())), size)


def small_twin(master: Path, suffix: str = ".png") -> Path:
    """Return the path of a picture's copy for an 800x480 screen, which loads several times faster."""
    return master.parent / "small" / f"{master.stem}{suffix}"


def load_whole(source: Path, size: Size) -> Surface:
    """Load a picture as large as fits into `size`, centred on a transparent background."""
    picture = with_alpha(pygame.image.load(source))
    ground = transparent(size)
    place = picture.get_rect().fit(ground.get_rect())
    ground.blit(scaled(picture, (max(1, place.w), max(1, place.h))), place)
    return ground


def load_cut_out(master: Path, size: Size) -> Surface:
    """Load a card or a portrait, which is a solid shape with transparent corners."""
    twin = small_twin(master)
    twin_is_enough = size == CARD_SIZE or size[0] <= CARD_SIZE[0] * 0.6
    picture = pygame.image.load(twin if twin_is_enough and twin.is_file() else master)
    if picture.get_size() == size:
        return with_alpha(picture)
    if picture.get_bitsize() < 24:
        picture = with_alpha(picture)
    picture = with_alpha(scaled(picture, size))
    # Scaling rounds alpha down to 253, which would let the table show through. Two steps put it back.
    lift = picture.copy()
    lift.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MIN)
    lift.fill((0, 0, 0, 248), special_flags=pygame.BLEND_RGBA_SUB)
    picture.blit(lift, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture


def lay(source: Path, size: Size) -> Surface:
    """Draw the table from one of the project's textures, or from an owner's photo.png or logo-on-TABLE.png."""
    if source.suffix == ".webp":
        return _lit(_tiled(source, size))
    picture = pygame.image.load(source)
    if source.stem == "photo":
        return _solid(covering(picture, size))
    table = _tiled(own_file("tables", source.stem.removeprefix("logo-on-")), size)
    middle = table.get_rect().inflate(-size[0] * 0.5, -size[1] * 0.5)
    # A small logo grows to twice its size at most, beyond which it would be a blur.
    place = picture.get_rect().fit(middle.clip(_centred(picture, 2 * size[1] / 480, middle.center)))
    table.blit(with_alpha(scaled(picture, (max(1, place.w), max(1, place.h)))), place)
    return _lit(table)


def _centred(picture: Surface, zoom: float, centre: tuple[int, int]) -> pygame.Rect:
    place = pygame.Rect(0, 0, max(1, picture.get_width() * zoom), max(1, picture.get_height() * zoom))
    place.center = centre
    return place


def _solid(picture: Surface) -> Surface:
    """Return an opaque copy, made a strip at a time."""
    copy = opaque(picture.get_size())
    for top in range(0, picture.get_height(), _STRIP):
        copy.blit(picture, (0, top), (0, top, picture.get_width(), _STRIP))
    return copy


def _tiled(texture: Path, size: Size) -> Surface:
    """Cover a screen with a texture. It is drawn for 1600x960 and never enlarged: a bigger screen shows more."""
    zoom = min(1.0, max(0.3, min(size[0] / 1600, size[1] / 960)))
    if zoom <= 0.5:
        texture = small_twin(texture, ".jpg")
        zoom = zoom * 2
    tile = pygame.image.load(texture)
    tile = _solid(scaled(tile, (round(tile.get_width() * zoom), round(tile.get_height() * zoom))))
    table = opaque(size)
    for top in range(0, size[1], tile.get_height()):
        for left in range(0, size[0], tile.get_width()):
            table.blit(tile, (left, top))
    return table


def _lit(table: Surface) -> Surface:
    """Darken a table towards its corners. The texture's grain hides the steps on a 16-bit panel."""
    columns, rows = _LAMP_GRID
    lamp = opaque(_LAMP_GRID)
    for row in range(rows):
        for column in range(columns):
            away = (2 * column / (columns - 1) - 1) ** 2 * 0.55 + (2 * row / (rows - 1) - 0.95) ** 2 * 0.42
            level = round(255 * (1 - 0.46 * away**1.25))
            lamp.set_at((column, row), (level, level, level))
    lamp = pygame.transform.smoothscale(lamp, table.get_size())
    for top in range(0, table.get_height(), _STRIP):
        table.blit(lamp, (0, top), (0, top, table.get_width(), _STRIP), pygame.BLEND_RGB_MULT)
    return table

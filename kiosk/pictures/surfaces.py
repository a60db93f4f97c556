"""Loading and scaling that work before any display mode is set."""

import io
from pathlib import Path

import pygame
from pygame import Surface

Size = tuple[int, int]
Colour = tuple[int, int, int]

CARD_SIZE = (98, 143)
MASTER_SIZE = (392, 572)
CORNER = 7  # The radius of a card's corners, at CARD_SIZE.

_CHANNELS = (0xFF0000, 0xFF00, 0xFF)


def opaque(size: Size) -> Surface:
    return Surface(size, 0, 32, (*_CHANNELS, 0))


def transparent(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*_CHANNELS, 0xFF000000))


def with_alpha(picture: Surface) -> Surface:
    """A copy in the channel order that blits fastest."""
    copy = transparent(picture.get_size())
    if picture.get_masks()[3]:
        picture.set_alpha(None)  # Copies the alpha channel instead of blending by it.
    copy.blit(picture, (0, 0))
    return copy


def from_svg(body: str, view: Size, size: Size) -> Surface:
    """Plain shapes only: pygame's SVG reader knows no clipping, text or <use>."""
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {view[0]} {view[1]}">'
    return with_alpha(pygame.image.load(io.BytesIO(f"{head}{body}</svg>".encode()), "shape.svg"))


def scaled(picture: Surface, size: Size) -> Surface:
    if picture.get_size() == size:
        return picture
    return pygame.transform.smoothscale(picture, size)


def covering(picture: Surface, size: Size) -> Surface:
    """The middle of the picture, filling `size` without being stretched."""
    window = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(window.clip(picture.get_rect())), size)


def small_twin(master: Path, suffix: str = ".png") -> Path:
    """The same picture as drawn for an 800x480 screen, which loads several times faster."""
    return master.parent / "small" / f"{master.stem}{suffix}"


def load_whole(source: Path, size: Size) -> Surface:
    """As large as fits into `size`, in the middle of a clear ground."""
    picture, ground = with_alpha(pygame.image.load(source)), transparent(size)
    place = picture.get_rect().fit(ground.get_rect())
    ground.blit(scaled(picture, (max(1, place.w), max(1, place.h))), place)
    return ground


def load_cut_out(master: Path, size: Size) -> Surface:
    """A card or a portrait: a solid shape whose corners are transparent."""
    twin = small_twin(master)
    picture = pygame.image.load(
        twin if (size == CARD_SIZE or size[0] <= CARD_SIZE[0] * 0.6) and twin.is_file() else master
    )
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

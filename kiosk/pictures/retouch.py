"""Makes cards, backs and tables out of any picture. It uses numpy, so only the converting process imports it."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, surfarray

from kiosk.pictures.surfaces import (
    BRIGHTEST,
    CARD_SIZE,
    CORNER,
    Colour,
    Size,
    covering,
    from_svg,
    opaque,
    scaled,
    transparent,
)

PAPER = (252, 248, 238)
NAVY = (26, 40, 72)
FAINTEST = 32  # Of 255. A pixel that is less opaque does not count as part of a logo's extent.
_SMALLEST_PHOTO = 200  # Pixels on the shorter side. A smaller picture is too coarse to fill a card's back.
_CHARCOAL = (28, 30, 34)
_STONE = (134, 128, 118)

_LUMINANCE_WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)
_LEVELS = np.arange(256, dtype=np.float32) / 255
# The linear light of each sRGB level.
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)


def trimmed_classic(cell: Surface) -> Surface:
    """Return a classic sheet's card, given the same edge as every other."""
    card = cell.subsurface(cell.get_bounding_rect(128))
    margin = round(card.get_width() * 0.018)  # Its own outline.
    card = scaled(card.subsurface(card.get_rect().inflate(-2 * margin, -2 * margin)), cell.get_size())
    red, green, blue, _ = card.get_at((card.get_width() // 2, 1))
    face = _filled(cell.get_size(), (red, green, blue))
    # Its corners are rounded in their own way, so their outline is cut off too.
    _cut_corners(card, radius=9)
    face.blit(card, (0, 0))
    return _finished(face)


def as_face(picture: Surface, size: Size) -> Surface:
    """Make a card's face. A picture of a card's shape fills it, and any other is set whole in its middle."""
    face = _filled(size, _ground_of(picture) or PAPER)
    if _is_card_shaped(picture):
        face.blit(scaled(picture, size), (0, 0))
    else:
        _place(picture, face, face.get_rect())
    return _finished(face)


def as_back(picture: Surface, size: Size) -> Surface:
    """Make a card's back. A photo fills it inside a border, and a logo is set whole in a frame."""
    ground = _ground_of(picture)
    back = _filled(size, PAPER)
    panel = back.get_rect().inflate(-size[0] // 10, -size[0] // 10)
    # A phone's upright 3:4 photo is nearly a card's shape, but would look squeezed.
    widest_card = picture.get_height() * 0.73
    squeezed = ground is None and picture.get_width() > widest_card >= _SMALLEST_PHOTO
    if _is_card_shaped(picture) and not _is_cut_out(picture) and not squeezed:
        back.blit(scaled(picture, size), (0, 0))
    elif ground is None and not _is_cut_out(picture) and min(picture.get_size()) >= _SMALLEST_PHOTO:
        back.blit(covering(picture, panel.size), panel)
    else:
        back.fill(ground or (NAVY if _lightness(picture) > 0.25 else PAPER), panel)
        frame = '<g fill="none" stroke="#b98f3e"><rect x="5" y="5" width="88" height="133" rx="2" stroke-width="1.8"/>'
        frame += '<rect x="8.5" y="8.5" width="81" height="126" stroke-width=".6"/></g>'
        frame += '<path fill="#b98f3e" d="M49 15l4 6-4 6-4-6zM49 116l4 6-4 6-4-6z"/>'
        back.blit(from_svg(frame, CARD_SIZE, size), (0, 0))
        _place(picture, back, back.get_rect().inflate(-size[0] * 0.26, -size[1] * 0.42))
    return _finished(back)


def as_table(picture: Surface) -> tuple[str, Surface]:
    """Make a table that is dark enough for the text. Return a name for `surfaces.lay`, and the picture."""
    ground = _ground_of(picture)
    if ground is None and not _is_cut_out(picture) and picture.get_width() >= 400 and picture.get_height() >= 240:
        photo = opaque(picture.get_size())
        photo.blit(picture, (0, 0))
        return "photo", _darkened(photo)
    if ground:
        _key_out(picture, ground)
    extent = picture.get_bounding_rect(FAINTEST) or picture.get_bounding_rect()
    if not extent.width:  # One flat colour: the owner wants a table of that colour.
        flat = opaque((64, 64))
        flat.fill(ground or NAVY)
        return "photo", _darkened(flat)
    logo = picture.subsurface(extent).copy()
    return f"logo-on-{'slate' if _lightness(logo) > 0.3 else 'baize'}", _darkened(logo)


def as_sign(picture: Surface) -> Surface:
    """Put a logo on a plate, so that it shows on any table and on paper. A photo needs no plate."""
    ground = _ground_of(picture)
    if ground:
        keyed = picture.copy()
        _key_out(keyed, ground)
        picture = picture.subsurface(keyed.get_bounding_rect(128) or picture.get_rect())
    elif _is_cut_out(picture):
        ground = _ground_for(picture)
    width, height = picture.get_size()
    margin = max(min(width, height) * 0.24, max(width, height) * 0.1) if ground else 0
    across = round(width + margin)
    down = round(height + margin)
    size = max(across, down // 2), max(down, across // 6)  # Nothing is left a mere line.
    plate = _filled(size, ground or PAPER)
    plate.blit(picture, picture.get_rect(center=plate.get_rect().center))
    shape = from_svg(f'<rect width="{size[0]}" height="{size[1]}" rx="{min(size) * 0.18}"/>', size, size)
    surfarray.pixels_alpha(plate)[:] = surfarray.array_alpha(shape)
    return plate


def _ground_for(cut_out: Surface) -> Colour:
    """Return the background colour against which most of a logo's outline shows."""
    solid = np.pad(surfarray.array_alpha(cut_out) > 128, 3)
    inner = solid[:-6, 3:-3] & solid[6:, 3:-3] & solid[3:-3, :-6] & solid[3:-3, 6:]
    outline = _luminance(surfarray.array3d(cut_out)[solid[3:-3, 3:-3] & ~inner]) + 0.05

    def lost(ground: Colour) -> int:
        """Return how many fifths of the outline have too little contrast with this colour."""
        ratio = outline / (_luminance(np.array(ground, np.uint8)) + 0.05)
        return round(float(np.count_nonzero((ratio > 1 / 2) & (ratio < 2))) / max(len(ratio), 1) * 5)

    return min((PAPER, _CHARCOAL, _STONE), key=lost)


def _filled(size: Size, colour: Colour) -> Surface:
    picture = transparent(size)
    picture.fill(colour)
    return picture


def _place(picture: Surface, card: Surface, window: pygame.Rect) -> None:
    """Draw the picture on the card, as large as fits into the window."""
    place = picture.get_rect().fit(window)
    card.blit(scaled(picture, (max(1, place.w), max(1, place.h))), place)


def _cut_corners(card: Surface, radius: float) -> None:
    shape = from_svg(f'<rect width="98" height="143" rx="{radius}"/>', CARD_SIZE, card.get_size())
    surfarray.pixels_alpha(card)[:] = np.minimum(surfarray.array_alpha(card), surfarray.array_alpha(shape))


def _finished(card: Surface) -> Surface:
    """Give a card its outline and its round corners."""
    edge = f'<rect width="98" height="143" rx="{CORNER}" fill="none" stroke="#8c826e" stroke-width="1.5"/>'
    card.blit(from_svg(edge, CARD_SIZE, card.get_size()), (0, 0))
    surfarray.pixels_alpha(card)[:] = 255
    _cut_corners(card, CORNER)
    return card


def _is_card_shaped(picture: Surface) -> bool:
    return 0.6 <= picture.get_width() / picture.get_height() <= 0.78


def _is_cut_out(picture: Surface) -> bool:
    """Whether a picture has a transparent background."""
    return bool((surfarray.array_alpha(picture) < 128).mean() > 0.03)


def _ground_of(picture: Surface) -> Colour | None:
    """Return the colour all round a picture's edge, if there is just one. Such a picture is taken for a logo."""
    if _is_cut_out(picture):
        return None
    pixels = surfarray.pixels3d(picture)
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]).astype(int)
    red, green, blue = (int(level) for level in np.median(edge, axis=0))
    return (red, green, blue) if (np.abs(edge - (red, green, blue)).max(axis=1) < 12).mean() > 0.9 else None


def _key_out(picture: Surface, ground: Colour) -> None:
    """Make the background colour transparent."""
    distance = np.abs(surfarray.array3d(picture).astype(np.int16) - np.array(ground, np.int16)).max(axis=2)
    surfarray.pixels_alpha(picture)[:] = np.clip((distance - 14) * 3, 0, 255)


def _luminance(pixels: NDArray[np.uint8]) -> NDArray[np.float32]:
    return np.asarray(_LINEAR[pixels] @ _LUMINANCE_WEIGHTS, np.float32)


def _lightness(picture: Surface) -> float:
    """Return the mean luminance of a picture's visible pixels, from 0 to 1."""
    weights = surfarray.array_alpha(picture) + 1e-6
    return float(np.average(_luminance(surfarray.array3d(picture)), weights=weights))


def _darkened(picture: Surface) -> Surface:
    """Dim the highlights to BRIGHTEST but not the shadows, so that the picture keeps its detail."""
    pixels = surfarray.pixels3d(picture)
    peak = max(float(_luminance(column).max()) for column in pixels)
    if peak > BRIGHTEST:
        dim = (BRIGHTEST / peak) ** 0.5
        squeeze = dim / BRIGHTEST - 1 / peak
        for column in pixels:
            gain = dim / (1 + squeeze * _luminance(column))
            # Each level rounds down, so the bound holds exactly.
            column[:] = np.searchsorted(_LINEAR, _LINEAR[column] * gain[:, None], side="right") - 1
    return picture

"""Draws the gallery: each scene of the `scenes_*` modules, and one sheet of every deck, back, table and portrait."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame import Surface

from kiosk import i18n
from kiosk.gallery import (
    scenes_backup,
    scenes_four,
    scenes_home,
    scenes_league,
    scenes_owner,
    scenes_paper,
    scenes_records,
    scenes_review,
    scenes_settings,
    scenes_stick,
    scenes_table,
)
from kiosk.gallery.harness import Harness, Scene, shared_art
from kiosk.game.cards import Card
from kiosk.pictures.catalog import ANIMALS, DEFAULT_TABLE, PORTRAITS, Mood
from kiosk.pictures.surfaces import CARD_SIZE, opaque
from kiosk.resources import font_file
from kiosk.ui.art.library import Art

_SAMPLE_CARDS = "JO AS KS QS JS KH QH JH KC QC JC KD QD JD TD 7C"
_MARGIN = 24
_GAP = 8
_CAPTION_HEIGHT = 30
_TABLE_SIZE = (219, 143)
_CREAM = (244, 236, 216)

_Row = list[tuple[str, Surface]]  # Pictures, each under its caption.


def contact_sheet(art: Art, language: str, decks: tuple[str, ...] = ()) -> Surface:
    """Draw one sheet of the named decks, or of all, and of every back, table and portrait.

    `art` must load its pictures at once, or the sheet shows stand-ins.
    """
    cards = [Card.parse(code) for code in _SAMPLE_CARDS.split()]
    width = len(cards) * (CARD_SIZE[0] + _GAP) - _GAP
    rows: list[_Row] = []
    for deck in art.decks(language):
        if decks and deck.id not in decks:
            continue
        captions = [f"{deck.title} · {deck.credit}"] + [""] * (len(cards) - 1)
        rows.append(
            [(text, art.face(deck.id, language, card, CARD_SIZE)) for text, card in zip(captions, cards, strict=True)]
        )
    rows += _wrapped([(back.title, art.back(back.id, CARD_SIZE)) for back in art.backs()], width)
    rows += _wrapped([(table.title, art.table(table.id, _TABLE_SIZE)) for table in art.tables()], width)
    rows += [[("", art.portrait(name, CARD_SIZE[0], mood)) for name in ANIMALS] for mood in Mood]
    rows += _wrapped([("", art.portrait(name, CARD_SIZE[0])) for name in PORTRAITS if name not in ANIMALS], width)

    sheet = opaque((width + 2 * _MARGIN, sum(map(_height, rows)) + _MARGIN + _GAP))
    sheet.fill(pygame.transform.average_color(art.table(DEFAULT_TABLE, _TABLE_SIZE))[:3])
    pygame.font.init()
    font = pygame.font.Font(str(font_file("bold")), 17)
    top = _GAP
    for row in rows:
        left = _MARGIN
        for caption, picture in row:
            if caption:
                sheet.blit(font.render(caption, True, _CREAM), (left, top + 4))
            sheet.blit(picture, (left, top + _CAPTION_HEIGHT))
            left += picture.get_width() + _GAP
        top += _height(row)
    return sheet


def _height(row: _Row) -> int:
    return _CAPTION_HEIGHT + row[0][1].get_height() + _GAP


def _wrapped(pictures: _Row, width: int) -> list[_Row]:
    """Break pictures of one size into rows that fit the width."""
    across = (width + _GAP) // (pictures[0][1].get_width() + _GAP)
    return [pictures[start : start + across] for start in range(0, len(pictures), across)]


def scenes() -> dict[str, Scene]:
    modules = (
        scenes_backup,
        scenes_four,
        scenes_home,
        scenes_league,
        scenes_owner,
        scenes_paper,
        scenes_records,
        scenes_review,
        scenes_settings,
        scenes_stick,
        scenes_table,
    )
    return {name: scene for module in modules for name, scene in module.SCENES.items()}


def staged(scene: Scene, language: str, size: tuple[int, int] = (800, 480)) -> Harness:
    """Return a new harness that shows the scene."""
    harness = Harness(language, size)
    scene(harness)
    harness.wait(0)
    return harness


def pictures(language: str, size: tuple[int, int], only: str = "") -> Iterator[tuple[str, pygame.Surface]]:
    """Yield the name and the picture of each scene whose name contains `only`."""
    for name, scene in scenes().items():
        if only in name:
            yield name, staged(scene, language, size).canvas
    if only in "contact-sheet":
        i18n.set_language(language)
        yield "contact-sheet", contact_sheet(shared_art(), language)


def save(picture: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:  # Opened here, so that a bad folder is an OSError that names it.
        pygame.image.save(picture, file, "png")

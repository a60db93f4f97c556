"""Every deck, back, table and portrait on one picture."""

import pygame
from pygame import Surface

from kiosk.game.cards import Card
from kiosk.pictures.catalog import DEFAULT_TABLE, PORTRAITS
from kiosk.pictures.surfaces import CARD_SIZE, opaque
from kiosk.resources import font_file
from kiosk.ui.art.library import Art

_SHOWN = "AS KS QS JS KH QH JH KC QC JC KD QD JD TD 9C"
_MARGIN, _GAP, _CAPTION = 24, 8, 30
_CREAM = (244, 236, 216)

_Row = list[tuple[str, Surface]]  # Pictures, each under its caption.


def contact_sheet(art: Art, language: str, decks: tuple[str, ...] = ()) -> Surface:
    """Of all decks, unless `decks` names some. An `art` made with a `wake` would show stand-ins."""
    cards = [Card.parse(code) for code in _SHOWN.split()]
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
    rows += _wrapped([(table.title, art.table(table.id, (219, 143))) for table in art.tables()], width)
    rows += _wrapped([("", art.portrait(name, CARD_SIZE[0])) for name in PORTRAITS], width)

    sheet = opaque((width + 2 * _MARGIN, sum(map(_height, rows)) + _MARGIN + _GAP))
    sheet.fill(pygame.transform.average_color(art.table(DEFAULT_TABLE, (219, 143)))[:3])
    pygame.font.init()
    font = pygame.font.Font(str(font_file("bold")), 17)
    top = _GAP
    for row in rows:
        left = _MARGIN
        for caption, picture in row:
            if caption:
                sheet.blit(font.render(caption, True, _CREAM), (left, top + 4))
            sheet.blit(picture, (left, top + _CAPTION))
            left += picture.get_width() + _GAP
        top += _height(row)
    return sheet


def _height(row: _Row) -> int:
    return _CAPTION + row[0][1].get_height() + _GAP


def _wrapped(pictures: _Row, width: int) -> list[_Row]:
    across = (width + _GAP) // (pictures[0][1].get_width() + _GAP)
    return [pictures[start : start + across] for start in range(0, len(pictures), across)]

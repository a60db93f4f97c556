"""Builds the pictures in assets/ from their source: python -m tools.art [PART...]."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from kiosk.config.looks import BACKS, DECKS, TABLES
from kiosk.gallery.pictures import contact_sheet
from kiosk.game.cards import TRADITIONAL_PACK, Card
from kiosk.i18n import LANGUAGES
from kiosk.pictures import catalog
from kiosk.pictures.catalog import Mood
from kiosk.pictures.surfaces import CARD_SIZE, MASTER_SIZE, small_twin
from kiosk.ui.art import Art
from tools.art import large, tables
from tools.art.backs import designs as backs
from tools.art.modern import deck as modern
from tools.art.portraits import disc as portraits
from tools.art.render import rasterised, save_half, save_small, save_webp
from tools.art.traditional import deck as traditional

_PORTRAIT_SIZE = (320, 320)


def _save_card(svg: str, master: Path) -> None:
    picture = rasterised(svg, MASTER_SIZE)
    save_webp(picture, master)
    save_small(picture, small_twin(master), CARD_SIZE)


def _deck(name: str, draw: Callable[[Card, str], str]) -> None:
    drawn = {
        catalog.own_deck(name, language)[card]: (card, language) for language in LANGUAGES for card in TRADITIONAL_PACK
    }
    for master, (card, language) in drawn.items():
        _save_card(draw(card, language), master)


def _backs() -> None:
    for name in BACKS:
        _save_card(backs.draw(name), catalog.own_file("backs", name))


def _tables() -> None:
    for name in TABLES:
        texture, master = tables.draw(name), catalog.own_file("tables", name)
        save_webp(texture, master)
        save_half(texture, small_twin(master, ".jpg"))


def _portraits() -> None:
    for name in catalog.PORTRAITS:
        for mood in Mood if name in catalog.ANIMALS else [Mood.CALM]:
            target = catalog.own_file("portraits", catalog.portrait_in_mood(name, mood))
            save_webp(rasterised(portraits.draw(name, mood), _PORTRAIT_SIZE), target)


def _picture_for_the_docs() -> None:
    art = Art((), None, None)
    sheet = contact_sheet(art, "en", decks=tuple(DECKS))  # Other people's decks are not committed.
    art.close()
    pygame.image.save(sheet, Path(__file__).parents[2] / "docs/pictures/decks.png")


PARTS: dict[str, Callable[[], None]] = {
    "traditional": partial(_deck, "traditional", traditional.draw),
    "modern": partial(_deck, "modern", modern.draw),
    "large": partial(_deck, "large", large.draw),
    "backs": _backs,
    "tables": _tables,
    "portraits": _portraits,
    "docs": _picture_for_the_docs,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    for part in parts:
        print(part, flush=True)
        try:
            PARTS[part]()
        except FileNotFoundError as error:
            parser.exit(1, f"{error}. Building the art needs the packages librsvg2-bin and imagemagick.\n")


if __name__ == "__main__":
    main()

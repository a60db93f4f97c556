"""Where the built-in pictures are and who drew them, and the size limits for the owner's pictures."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kiosk.config.looks import CLASSIC_TITLES
from kiosk.game.cards import TRADITIONAL_PACK, Card, Rank
from kiosk.i18n import N_
from kiosk.resources import resource

MOST_PIXELS = 50_000_000  # Some kinds of file differ; see photos.py.
LONGEST_SIDE = 30_000
SHORTEST_SIDE = 32


class Refusal(Exception):
    """A file gives no picture. The reason is a key of `owner.REASONS`, and the detail fills its message."""

    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason = reason
        self.detail = detail


class Choice(NamedTuple):
    """A deck, back or table that a guest can choose."""

    id: str
    title: str
    credit: str


class Mood(StrEnum):
    """A mood is what an animal's face shows. People's portraits are always calm."""

    CALM = "calm"
    PLEASED = "pleased"
    DISMAYED = "dismayed"


DEFAULT_DECK = "traditional"
DEFAULT_BACK = "crimson"
DEFAULT_TABLE = "baize"
DEFAULT_PORTRAIT = "cosmonaut"

OWN_CREDIT = N_("Drawn for Up&Down")
OWNER_CREDIT = N_("The owner's picture")

AVATARS = (  # For a person to choose from. These ids are stored.
    *("captain", "beauty", "cosmonaut", "pilot", "chef", "granny"),
    *("singer", "pirate", "dancer", "wizard", "tomboy", "student"),
)
LENT_PORTRAITS = (  # For people who have chosen none. Each suits a person of any gender.
    *("sailor", "jester", "detective", "skier", "painter", "magician"),
    *("rider", "explorer", "scholar", "archer", "knight", "gardener"),
)
ANIMALS = tuple(f"{level}-{seat}" for level in ("novice", "steady", "expert", "master") for seat in range(4))
PORTRAITS = (
    *ANIMALS,
    *AVATARS,
    *LENT_PORTRAITS,
)

# Debian's gnome-cards-data. An id is its file's stem; the authors are those that the package names.
CLASSIC_FOLDER = Path("/usr/share/aisleriot/cards")
RUSSIAN_PATTERN = "Атласные"
_CREDITS = {"tigullio": "Luciano Montanaro, Vincent Bermel; GNOME Aisleriot, LGPL-3+"}
CLASSIC_DECKS = {
    id: Choice(id, title, _CREDITS.get(id, "GNOME Aisleriot, GPL-3+")) for id, title in CLASSIC_TITLES.items()
}


def portrait_in_mood(portrait: str, mood: Mood) -> str:
    """Return the name of the file that shows a portrait in a mood. Phones fetch it as /portraits/NAME."""
    return f"{portrait}-{mood}" if portrait in ANIMALS and mood is not Mood.CALM else portrait


@cache
def own_deck(deck: str, language: str) -> Mapping[Card, Path]:
    """Return the file of each card in a built-in deck. Cards above the ten have Russian versions."""
    folder = resource(f"assets/decks/{deck}")
    lettered = "-ru" if language == "ru" else ""
    return {card: folder / f"{card}{lettered if card.rank > Rank.TEN else ''}.webp" for card in TRADITIONAL_PACK}


@cache
def own_file(folder: str, name: str) -> Path:
    return resource(f"assets/{folder}/{name}.webp")

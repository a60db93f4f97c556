"""The names that `deck`, `back` and `table` can take: the built-in ones, and those of the owner's pictures."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from kiosk.config.values import Kind, one_of
from kiosk.i18n import LANGUAGES, N_, catalog

# The built-in looks: each one's id, and its title on the screen.
DECKS = {"traditional": N_("Traditional"), "modern": N_("Modern"), "large": N_("Large print")}
BACKS = {
    "crimson": N_("Crimson"),
    "midnight": N_("Midnight"),
    "emerald": N_("Emerald"),
    "khokhloma": N_("Khokhloma"),
    "porcelain": N_("Porcelain"),
    "tartan": N_("Tartan"),
    "waves": N_("Waves"),
    "harlequin": N_("Harlequin"),
}
TABLES = {
    "baize": N_("Baize"),
    "walnut": N_("Walnut"),
    "linen": N_("Linen"),
    "leather": N_("Leather"),
    "marble": N_("Marble"),
    "velvet": N_("Velvet"),
    "slate": N_("Slate"),
}
CLASSIC_TITLES = {  # The decks of Debian's gnome-cards-data, which may not be installed.
    "anglo_poker": N_("Anglo-American"),
    "atlasnye": N_("Satin, Latin"),
    "tigullio": N_("Tigullio"),
    "neoclassical": N_("Neoclassical"),
    "plastic": N_("Plastic"),
    "slavic_costumes": N_("Slavic"),
    "Атласные": N_("Satin"),
}
BUILT_IN = {"deck": DECKS | CLASSIC_TITLES, "back": BACKS, "table": TABLES}  # By the setting's key.
_MOST_LISTED = 16
_LEFT_BY_DESKTOPS = ("thumbs.db", "desktop.ini", "__macosx")
_BESIDE_A_PHOTO = (".aae", ".mov", ".mp4", ".xmp")  # A phone's notes on it, or a live photo's film.


def look(key: str, folders: Sequence[Path] = ()) -> Kind:
    """Return the kind of value that names a deck, back or table: a built-in one, or a picture in these folders."""
    names = {name: name for name in BUILT_IN[key]}
    for picture in (picture for folder in folders for picture in pictures_of(key, folder)):
        if not picture.name.isprintable():
            continue
        name = picture.name if key == "deck" else picture.stem  # A deck is a folder.
        names |= {name: name, picture.name: name}
    meanings = {_loosely(typed): name for typed, name in reversed(names.items())}
    words = tuple(dict.fromkeys(names.values()))

    def read(text: str) -> str:
        if found := names.get(text) or meanings.get(_loosely(text)) or _by_title(key).get(_loosely(text)):
            return found
        raise ValueError(text)

    return Kind(read, one_of(words[:_MOST_LISTED]), words)


def _by_title(key: str) -> dict[str, str]:
    """Return the built-in looks by their titles in every language, since owners type what the screen shows."""
    return {_loosely(catalog(code).gettext(title)): id for id, title in BUILT_IN[key].items() for code in LANGUAGES}


def pictures_of(key: str, folder: Path) -> list[Path]:
    """List the owner's decks, backs or tables in a `pictures` folder, usable or not."""
    return [path for inner in brought_into(folder) if key_of(inner) == key for path in brought_into(inner)]


def key_of(folder: Path) -> str | None:
    """Return the setting that a folder holds pictures for: "table" for "tables", "Tables" or "table"."""
    key = folder.name.casefold().removesuffix("s")
    return key if key in BUILT_IN else None


def brought_into(folder: Path) -> list[Path]:
    """List a folder's files, without the hidden and extra ones that desktops and phones add."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
    except OSError:
        return []
    paths = [path for path in paths if path.name.casefold() not in _LEFT_BY_DESKTOPS]
    photos = {path.stem for path in paths if path.suffix.casefold() not in _BESIDE_A_PHOTO}
    return [path for path in paths if path.suffix.casefold() not in _BESIDE_A_PHOTO or path.stem not in photos]


def _loosely(name: str) -> str:
    """Return a name without the differences that owners type: capitals, dashes, a last full stop, and е for ё."""
    folded = unicodedata.normalize("NFC", name).casefold()
    return folded.replace("_", " ").replace("-", " ").replace("ё", "е").rstrip(".")

"""The names that `deck`, `back` and `table` can take: the built-in ones, and those of the owner's pictures."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from kiosk.config.values import Kind, one_of

# The screens' catalogue cannot be imported from here; a test holds the two together.
# Beside each look stand the names that the screen shows for it, where they differ from its own.
_ON_SCREEN: dict[str, dict[str, tuple[str, ...]]] = {
    "deck": {
        "traditional": ("Традиционная",),
        "modern": ("Современная",),
        "large": ("Large print", "Крупная"),
        "anglo_poker": ("Anglo-American", "Английская"),
        "atlasnye": ("Satin, Latin", "Атласные, лат."),
        "tigullio": ("Тигуллио",),
        "neoclassical": ("Неоклассика",),
        "plastic": ("Пластик",),
        "slavic_costumes": ("Slavic", "Славянская"),
        "Атласные": ("Satin",),
    },
    "back": {
        "crimson": ("Багрянец",),
        "midnight": ("Полночь",),
        "emerald": ("Изумруд",),
        "khokhloma": ("Хохлома",),
        "porcelain": ("Фарфор",),
        "tartan": ("Шотландка",),
        "waves": ("Волны",),
        "harlequin": ("Арлекин",),
    },
    "table": {
        "baize": ("Сукно",),
        "walnut": ("Орех",),
        "linen": ("Лён", "Лен"),
        "leather": ("Кожа",),
        "marble": ("Мрамор",),
        "velvet": ("Бархат",),
        "slate": ("Сланец",),
    },
}
BUILT_IN = {key: tuple(looks) for key, looks in _ON_SCREEN.items()}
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
    meanings = {_loosely(title): name for name, titles in _ON_SCREEN[key].items() for title in titles}
    meanings |= {_loosely(typed): name for typed, name in reversed(names.items())}
    words = tuple(dict.fromkeys(names.values()))

    def read(text: str) -> str:
        if found := names.get(text) or meanings.get(_loosely(text)):
            return found
        raise ValueError(text)

    return Kind(read, one_of(words[:_MOST_LISTED]), words)


def pictures_of(key: str, folder: Path) -> list[Path]:
    """The owner's decks, backs or tables in a `pictures` folder, usable or not."""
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
    return unicodedata.normalize("NFC", name).casefold().replace("_", " ").replace("-", " ").rstrip(".")

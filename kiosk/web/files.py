"""Everything that can be fetched. A request picks from this list, and never names a path."""

import gzip
import json
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kiosk.i18n import LANGUAGES
from kiosk.resources import FONTS, font_file, resource
from kiosk.text.phone import words

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_PICTURES = (".webp", ".png")


class File(NamedTuple):
    body: bytes
    gzipped: bytes | None
    type: str
    lasting: bool  # A phone may keep it. The page itself changes with an upgrade.


def edition(deck: Mapping[str, str]) -> str:
    """Part of every card's address, so that a phone's cache never shows the deck before."""
    return f"{zlib.crc32(ascii(list(deck.values())).encode()):08x}"


def find(address: str, deck: Mapping[str, str]) -> Path | None:
    if not address.startswith("/cards/"):
        return _fixed().get(address)
    file = deck.get(address.removeprefix(f"/cards/{edition(deck)}/"))
    return Path(file) if file else None


@cache
def _fixed() -> dict[str, Path]:
    page = {f"/{path.name}": path for path in resource("assets/web").iterdir() if path.suffix in _TYPES}
    portraits = {f"/portraits/{path.stem}": path for path in resource("assets/portraits").glob("*.webp")}
    fonts = {f"/fonts/{face}": font_file(face) for face in FONTS}
    return {"/": page.pop("/index.html"), "/baize": resource("assets/tables/baize.webp")} | page | portraits | fonts


@lru_cache(maxsize=96)
def load(path: Path) -> File:
    body, picture = path.read_bytes(), path.suffix in _PICTURES
    gzipped = None if picture else gzip.compress(body, 4, mtime=0)
    return File(body, gzipped, _TYPES.get(path.suffix, "application/octet-stream"), picture or path.suffix == ".ttf")


@cache
def words_script() -> File:
    text = json.dumps({language: words(language) for language in LANGUAGES}, ensure_ascii=False)
    return File(f"export default {text};\n".encode(), None, _TYPES[".js"], False)

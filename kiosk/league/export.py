"""Writes the three files of the results."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from kiosk.background import without_garbage_collection
from kiosk.i18n import speaking
from kiosk.league.page import league_page
from kiosk.league.tables import as_csv, game_rows, player_rows
from kiosk.league.words import ExportData
from kiosk.pictures import owner
from kiosk.pictures.cache import PictureCache
from kiosk.storage.disk.files import ensure_folder, replace
from kiosk.storage.disk.system import Disk

__all__ = ["ExportData", "logo_in", "write_results"]


@without_garbage_collection()
def write_results(folder: Path, league: ExportData, language: str) -> list[str]:
    """Write the files, and read each back before it takes its name. Returns the names, or raises OSError."""
    semicolon = language == "ru"
    with speaking(language):
        files = {
            "league.html": league_page(league).encode(),
            "games.csv": as_csv(game_rows(league), semicolon),
            "players.csv": as_csv(player_rows(league), semicolon),
        }
    ensure_folder(Disk(), folder)
    for name, content in files.items():
        replace(Disk(), folder / name, content)
    return list(files)


def logo_in(folders: Sequence[Path], warn: Callable[[str], None]) -> bytes | None:
    """Return the café's logo for a command. It is converted apart from the cache of a box that may be running."""
    sources, _problems = owner.find(folders, lambda source: None)
    if (logo := next((source for source in sources if source.kind == "logo"), None)) is None:
        return None
    with closing(PictureCache((), None, None)) as extras:
        outcome = extras.try_out(logo)
        if isinstance(outcome, Path):
            return outcome.read_bytes()
    warn(outcome.in_english())
    return None

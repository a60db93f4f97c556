"""The daily challenge. Its par is made up, to spare the master's work."""

from functools import partial

from kiosk.session.days import begin_today
from kiosk.storage.challenges import FirstTry
from kiosk.ui import routes
from kiosk.ui.gallery.guest import play_on
from kiosk.ui.gallery.studio import Scene, Studio

_NAMES = ("Аня", "Max", "Александрина", "Боря", "WWWWWWWWWWWW", "Olga", "Тимур", "Kate")
_POINTS = (142, 96, 96, 31, -118, None, 8, None)


def _morning(studio: Studio, tries: int) -> None:
    parts = studio.stage.parts
    day = begin_today(parts.store, parts.clock, studio.stage.now, parts.random)
    parts.store.note_par(day, (20, -12, 49, 30))
    for began, (name, points) in enumerate(zip(_NAMES[:tries], _POINTS, strict=False)):
        parts.store.note_try(day, FirstTry(began, name, points))


def _board(studio: Studio, tries: int = 6, name: str = "") -> None:
    _morning(studio, tries)
    studio.tap("daily")
    if name:
        studio.store.note_name(name)
        studio.tap("name", "recent-0")


def _nameless(studio: Studio) -> None:
    _board(studio)
    studio.tap("name", "done")


def _table(studio: Studio, name: str, *taps: str) -> None:
    _board(studio, name=name)
    studio.tap("start")
    studio.until(lambda: studio.has("bid-0"))
    studio.tap(*taps)


def _played_until(control: str, studio: Studio) -> None:
    studio.stage.choose("pace", "instant")
    _table(studio, "Константин М")
    while not studio.has(control):
        play_on(studio)
    studio.stage.choose("pace", "normal")
    studio.wait(6)


def _sheet(studio: Studio) -> None:
    _played_until("next-deal", studio)
    studio.tap("sheet")


def _poster(studio: Studio) -> None:
    _morning(studio, len(_NAMES))
    studio.stage.open(routes.Attract())
    studio.wait(7)


SCENES: dict[str, Scene] = {
    "daily-empty": partial(_board, tries=0),
    "daily-board": _board,
    "daily-nameless": _nameless,
    "daily-first-try": partial(_board, tries=len(_NAMES), name="Константин М"),
    "daily-practice": partial(_board, name="Аня"),
    "daily-give-up": lambda studio: _table(studio, "Лена", "menu"),
    "daily-give-up-asks": lambda studio: _table(studio, "Лена", "menu", "home"),
    "table-daily-practice": partial(_table, name="Аня"),
    "daily-deal": partial(_played_until, "next-deal"),
    "daily-sheet": _sheet,
    "daily-result": partial(_played_until, "done"),
    "daily-poster": _poster,
}

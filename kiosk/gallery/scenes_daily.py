"""The daily challenge. Its par is made up, to spare the master's work."""

from functools import partial

from kiosk.gallery.guest import play_on
from kiosk.gallery.harness import Harness, Scene
from kiosk.session.challenge import begin_today
from kiosk.storage.journal.challenges import FirstTry
from kiosk.ui import routes

_NAMES = ("Аня", "Max", "Александрина", "Боря", "WWWWWWWWWWWW", "Olga", "Тимур", "Kate")
_POINTS = (142, 96, 96, 31, -118, None, 8, None)


def _morning(harness: Harness, tries: int) -> None:
    parts = harness.host.parts
    day = begin_today(parts.store, parts.clock, harness.host.now, parts.random)
    parts.store.daily.note_par(day, (20, -12, 49, 30))
    for began, (name, points) in enumerate(zip(_NAMES[:tries], _POINTS, strict=False)):
        parts.store.daily.note_try(day, FirstTry(began, name, points))


def _board(harness: Harness, tries: int = 6, name: str = "") -> None:
    _morning(harness, tries)
    harness.tap("daily")
    if name:
        harness.store.names.note(name)
        harness.tap("name", "recent-0")


def _nameless(harness: Harness) -> None:
    _board(harness)
    harness.tap("name", "done")


def _table(harness: Harness, name: str, *taps: str) -> None:
    _board(harness, name=name)
    harness.tap("start")
    harness.until(lambda: harness.has("bid-0"))
    harness.tap(*taps)


def _played_until(control: str, harness: Harness) -> None:
    harness.host.choose("pace", "instant")
    _table(harness, "Константин М")
    while not harness.has(control):
        play_on(harness)
    harness.host.choose("pace", "normal")
    harness.wait(6)


def _sheet(harness: Harness) -> None:
    _played_until("next-deal", harness)
    harness.tap("sheet")


def _poster(harness: Harness) -> None:
    _morning(harness, len(_NAMES))
    harness.host.open(routes.Attract())
    harness.wait(7)


SCENES: dict[str, Scene] = {
    "daily-empty": partial(_board, tries=0),
    "daily-board": _board,
    "daily-nameless": _nameless,
    "daily-first-try": partial(_board, tries=len(_NAMES), name="Константин М"),
    "daily-practice": partial(_board, name="Аня"),
    "daily-give-up": lambda harness: _table(harness, "Лена", "menu"),
    "daily-give-up-asks": lambda harness: _table(harness, "Лена", "menu", "home"),
    "table-daily-practice": partial(_table, name="Аня"),
    "daily-deal": partial(_played_until, "next-deal"),
    "daily-sheet": _sheet,
    "daily-result": partial(_played_until, "done"),
    "daily-poster": _poster,
}

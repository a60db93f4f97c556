"""Keeps `People` up to date. The journal is read once, and again only after the past has changed."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from math import inf

from kiosk.league.people import People
from kiosk.league.summaries import Summary, summary_of
from kiosk.storage.disk.lines import MALFORMED, StoredLine

_NAMES = ("rename", "hide", "name", "spell")
_PAST = ("correct", "close", "recount", "season")
_RETRY_SECONDS = 60  # Not at once: a count that keeps failing would take the processor and fill the log.


class PeopleCache:
    """A part of `State`, and used under its lock."""

    def __init__(self) -> None:
        self._people: Future[People] | None = None
        self._since: list[tuple[int, StoredLine]] = []  # What it lacks, each line with the count of games after it.
        self._ended_at = inf  # When the count ended, or failed.

    @property
    def failed(self) -> bool:
        return self._people is not None and self._people.done() and self._people.exception() is not None

    def note(self, line: StoredLine, count: int) -> None:
        if self._people is None:
            return
        if line.kind in _PAST or (line.kind == "game" and "from" in line.data):
            self._people, self._since = None, []
        elif line.kind in ("game", "amend", *_NAMES):
            self._since.append((count, line))

    def get(self, start: Callable[[Callable[[], list[Summary] | None]], Future[People]]) -> Future[People]:
        """`start` is given a way to the games, which may wait, and gives None if the journal has to be read."""
        earlier, since = self._people, self._since
        retry = self.failed and time.monotonic() - self._ended_at >= _RETRY_SECONDS
        if earlier is not None and not since and not retry:
            return earlier
        self._people, self._since, self._ended_at = start(lambda: _continued(earlier, since)), [], inf
        self._people.add_done_callback(lambda _: setattr(self, "_ended_at", time.monotonic()))
        return self._people


def _continued(earlier: Future[People] | None, since: list[tuple[int, StoredLine]]) -> list[Summary] | None:
    if earlier is None or earlier.exception():
        return None
    games = list(earlier.result().games)
    for number, line in since:
        with suppress(*MALFORMED):
            if line.kind == "game":
                games.append(summary_of(number, line.data["game"]))
            elif line.kind == "amend" and games[-1].id == line.data["game"]["id"]:
                games[-1] = summary_of(games[-1].number, line.data["game"], games[-1].closed)
    return games

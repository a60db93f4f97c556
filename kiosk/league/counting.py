"""Keeps the league up to date with the store."""

from collections.abc import Callable
from concurrent.futures import Future

from kiosk.background import at_once, in_background
from kiosk.game import Player
from kiosk.league.people import People
from kiosk.league.standings import Name
from kiosk.league.summaries import Summary, read_summaries
from kiosk.storage import Store
from kiosk.storage.disk.volumes import all_at_once
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.older import load_totals
from kiosk.storage.totals import add_totals


class League:
    """The league of a running box. With `wake` it is counted in a thread, and without it at once."""

    def __init__(self, store: Store, wake: Callable[[], None] | None = None) -> None:
        self._disk = store._disk
        self._memory = store._memory
        self._wake = wake

    @property
    def people(self) -> People | None:
        with self._memory.lock:
            counted = self._memory.people.get(self._count)
        return counted.result() if counted.done() and not counted.exception() else None

    @property
    def failed(self) -> bool:
        return self._memory.people.failed

    @property
    def counting(self) -> bool:
        return self._wake is not None and not self._memory.ledger.has_totals

    def count(self) -> Future[People]:
        with self._memory.lock:
            return self._count(lambda: None)

    def names(self) -> tuple[Name, ...]:
        memory = self._memory
        if self.counting:
            return ()
        all_at_once(load_totals(self._disk, memory))
        with memory.lock:
            playing = memory.slot.match.players if memory.slot.match else ()
            return memory.standings.names((*map(Player, sorted(memory.unfinished.names())), *playing))

    def _count(self, known: Callable[[], list[Summary] | None]) -> Future[People]:
        ledger = self._memory.ledger.copy()
        volumes = AllVolumes(self._disk, self._memory.written, self._memory.pending_lines)

        def count() -> People:
            if not ledger.has_totals:
                all_at_once(add_totals(ledger, volumes))
            return People(known() or read_summaries(volumes), ledger)

        return in_background(count, self._wake) if self._wake else at_once(count)

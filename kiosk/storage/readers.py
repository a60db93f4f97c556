"""The readers of a running store's whole journal: one completes the store's index, and one feeds the league."""

import threading
from collections.abc import Collection
from typing import NamedTuple

from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.lines import StoredLine
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.index import JournalIndex
from kiosk.storage.journal.state import JournalState
from kiosk.storage.journal.volumes import read_if_possible, without_totals
from kiosk.storage.memory import MAX_PENDING, StoreMemory


class OlderVolumes:
    """The reader of the volumes that the start left out. It completes the index and the count of missing games."""

    def __init__(self, disk: Disk, memory: StoreMemory) -> None:
        self._disk = disk
        self._memory = memory
        self._reading = threading.Lock()  # The writer reads when it is idle, and any other thread that cannot wait.
        self._earlier = JournalIndex(partial=False)  # Of the volumes that have been read so far.

    @property
    def done(self) -> bool:
        return not self._memory.unread

    def read_all(self) -> bool:
        """Read the rest. Returns True if there was anything to read."""
        any_left = not self.done
        while not self.done:
            self.read_one()
        return any_left

    def read_one(self) -> bool:
        """Read the next volume. Returns True after the last, when the index is complete."""
        memory = self._memory
        with self._reading:
            with memory.lock:
                unread = memory.unread
                written = memory.written
            if not unread:
                return False
            if unread[0] == written.names[0]:
                self._earlier = JournalIndex(partial=False)
            volume = read_if_possible(self._disk, written.home, unread[0])
            self._earlier.read(without_totals(volume.lines))
            with memory.lock:
                if memory.unread is not unread:  # The folder has been opened afresh meanwhile.
                    return False
                memory.note_volume(volume)
                if len(unread) == 1:
                    memory.index.add_earlier(self._earlier)
                    self._earlier = JournalIndex(partial=False)
                del unread[0]
                return not unread


class JournalNews(NamedTuple):
    """The journal at one moment, and the lines that have come since its reader last looked."""

    volumes: AllVolumes
    state: JournalState
    lines: list[tuple[int, StoredLine]] | None  # Each with the count of games after it. None: read the volumes.


class JournalFeed:
    """A collector of the new lines of some kinds, so that whoever has read the journal need not read it again."""

    def __init__(self, disk: Disk, memory: StoreMemory, kinds: Collection[str]) -> None:
        self._disk = disk
        self._memory = memory
        self._kinds = kinds
        self._lines: list[tuple[int, StoredLine]] | None = None  # None while all must be read from the start.
        with memory.lock:
            memory.listeners.append(self._note)

    @property
    def has_news(self) -> bool:
        """Whether `take_news` has anything to tell."""
        return self._lines != []

    def everything(self) -> JournalNews:
        """Return the journal as it is now, for reading from its start."""
        memory = self._memory
        with memory.lock:
            return JournalNews(AllVolumes(self._disk, memory.written, memory.pending_lines), memory.state.copy(), None)

    def take_news(self) -> JournalNews:
        """Return the journal as it is now, with the lines since the last call."""
        with self._memory.lock:
            news = self.everything()._replace(lines=self._lines)
            self._lines = []
            return news

    def _note(self, line: StoredLine | None) -> None:
        if line is None:
            self._lines = None
        elif self._lines is not None and line.kind in self._kinds:
            self._lines.append((self._memory.state.count, line))
            if len(self._lines) > MAX_PENDING:  # Nobody is reading them.
                self._lines = None

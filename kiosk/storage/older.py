"""What the start leaves for the writer's idle moments: the totals, and the older volumes' unfinished games."""

import logging

from kiosk.storage.disk.files import set_aside
from kiosk.storage.disk.heads import without_totals
from kiosk.storage.disk.health import StorageNotice
from kiosk.storage.disk.lines import FORMAT
from kiosk.storage.disk.system import Disk
from kiosk.storage.disk.volumes import Steps, all_at_once, games_before, read_if_possible
from kiosk.storage.journal.history import AllVolumes
from kiosk.storage.journal.unfinished import UnfinishedGames
from kiosk.storage.memory import StoreMemory
from kiosk.storage.totals import TOTALS, add_totals, save_totals, totals_are_damaged

log = logging.getLogger(__name__)


def load_totals(disk: Disk, state: StoreMemory) -> Steps[None]:
    """Any thread may do this, and the guests may play on meanwhile."""
    while not state.ledger.has_totals:
        with state.lock:
            ledger, later = state.ledger.copy(), state.later
            volumes, skip = AllVolumes(disk, state.written, state.pending_lines), len(later)
        saved_in = yield from add_totals(ledger, volumes)
        with state.lock:
            if state.later is later and not state.ledger.has_totals:
                for line in later[skip:]:
                    ledger.apply(line)
                state.take_totals(ledger)
                state.totals_saved = (saved_in, ledger.recounts)
                state.totals_partial = bool(volumes.unreadable)


class BackgroundLoader:
    def __init__(self, disk: Disk, state: StoreMemory) -> None:
        self._disk, self._state = disk, state
        self._loading: Steps[None] | None = None
        self._earlier = UnfinishedGames()  # In the volumes that have been read so far.

    @property
    def done(self) -> bool:
        return self._state.ledger.has_totals and not self._totals_due and not self._state.unread

    def step(self) -> bool:
        """True if there is something new to show."""
        if not self._state.ledger.has_totals:
            return self._load_some()
        if self._totals_due:
            self.save_totals()
            return False
        return self._read_volume()

    def read_totals(self) -> None:
        all_at_once(load_totals(self._disk, self._state))

    def read_all(self) -> bool:
        """Writes nothing. True if there was anything to read."""
        news = not self._state.ledger.has_totals or bool(self._state.unread)
        while not self._state.ledger.has_totals:
            self._load_some()
        while self._state.unread:
            self._read_volume()
        return news

    def save_totals(self) -> None:
        """Once for each volume. If that fails, the next start has more lines to add."""
        state = self._state
        with state.lock:
            if not self._totals_due or state.pending:
                return
            ledger, written = state.ledger.copy(), state.written
            state.totals_saved = written.names[-1], ledger.recounts
        try:
            if damaged := totals_are_damaged(self._disk, written.home):
                set_aside(self._disk, written.home, written.home / TOTALS)
            save_totals(self._disk, written, ledger)
            if damaged:
                state.notice(StorageNotice.DAMAGE_REPAIRED)
        except OSError as error:
            log.warning("the totals cannot be saved in %s: %s", written.home, error)

    @property
    def _totals_due(self) -> bool:
        state, names = self._state, self._state.written.names
        sound = state.ledger.has_totals and not state.totals_partial and state.stored_format == FORMAT
        needed = bool(names) and (games_before(names[-1]) > 0 or state.ledger.recounts > 0)
        return sound and needed and state.totals_saved != (names[-1], state.ledger.recounts)

    def _load_some(self) -> bool:
        self._loading = self._loading or load_totals(self._disk, self._state)
        try:
            next(self._loading)
        except StopIteration:
            self._loading = None
        return self._state.ledger.has_totals

    def _read_volume(self) -> bool:
        """True after the last, when the unfinished games are all handed over."""
        state = self._state
        name = state.unread[0]
        if name == state.written.names[0]:
            self._earlier = UnfinishedGames()
        volume = read_if_possible(self._disk, state.written.home, name)
        self._earlier.read(without_totals(volume.lines))
        with state.lock:
            state.note_volume(volume)
            del state.unread[0]
            if not state.unread:
                state.unfinished.add_earlier(self._earlier)
                self._earlier = UnfinishedGames()
            return not state.unread

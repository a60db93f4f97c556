"""A data folder opened for reading alone. It takes no lock, and holds one volume in memory at a time."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from kiosk.game import Match
from kiosk.league.people import People
from kiosk.league.standings import Standings
from kiosk.league.summaries import read_summaries
from kiosk.storage.clock import trusted_time
from kiosk.storage.disk.ring import GUESTS, SIMULATION
from kiosk.storage.disk.steps import all_at_once
from kiosk.storage.disk.system import Disk
from kiosk.storage.disk.volumes import Volume, games_before
from kiosk.storage.journal.contents import read_contents
from kiosk.storage.journal.history import AllVolumes, Finished, JournalOnDisk, numbered
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.state import JournalState
from kiosk.storage.reports import Backup, Identity, Missing
from kiosk.storage.totals import TOTALS, add_totals, totals_are_damaged
from kiosk.storage.transfer.backups import Snapshot, write_backup
from kiosk.storage.transfer.belongings import Belongings


class Archive:
    """Raises OSError, or StorageError for a newer version's folder. Damage that it reads past goes to `warn`."""

    def __init__(self, folder: Path, warn: Callable[[str], None], disk: Disk | None = None) -> None:
        disk, self._warn = disk or Disk(), warn
        self._contents = read_contents(disk, folder, salvage=True)
        self._volumes = AllVolumes(disk, JournalOnDisk.of(self._contents))
        self._gaps: dict[str, int] = {}  # The games missing from each volume that has been read.
        for name in self._contents.damaged_rings():
            warn(f"{self._contents.home / name} is damaged; at most one move is lost, and the next start repairs it.")
        if totals_are_damaged(disk, self._contents.home):
            warn(f"{self._contents.home / TOTALS} is damaged; no game is lost, and the next start repairs it.")
        self._note(self._contents.newest)

    @cached_property
    def ledger(self) -> JournalState:
        ledger = self._contents.ledger.copy()
        if not ledger.has_totals:
            all_at_once(add_totals(ledger, self._volumes))
        return ledger

    @property
    def is_empty(self) -> bool:
        return not self._contents.names

    @property
    def box(self) -> Identity:
        return self._contents.ledger.box

    @property
    def current(self) -> Match | None:
        """The guests' unfinished game, or else the one that `updown simulate` left."""
        return self._contents.on(GUESTS).match or self._contents.on(SIMULATION).match

    @property
    def missing(self) -> Missing:
        """Reads every volume, unless `games` or `write_backup` has."""
        if len(self._gaps) < len(self._contents.names):
            for volume in self._volumes:
                self._note(volume)
        return self._contents.ledger.missing(self._gaps)

    def games(self) -> Iterator[Finished]:
        """Oldest first."""
        corrections = self.ledger.corrections if self._contents.ledger.recounts else {}
        runs = ((games_before(volume.name), self._note(volume).lines) for volume in self._volumes)
        return (Finished(number, line).corrected(corrections) for number, line in numbered(runs))

    def standings(self, season: int) -> Standings:
        """An earlier season's are worked out from the journal, with the names as they are shown today."""
        if season == self.ledger.season:
            return Standings(self.ledger)
        past = JournalReplay(self._volumes)
        all_at_once(past.read())
        totals = all_at_once(past.totals(season))
        totals.renamed, totals.hidden = self.ledger.renamed, self.ledger.hidden
        return Standings(totals)

    def people(self) -> People:
        return People(read_summaries(self._volumes), self.ledger)

    def write_backup(self, file: Path, belongings: Belongings | None = None) -> Backup:
        """Raises BackupError."""
        contents = self._contents
        snapshot = Snapshot(self._volumes, contents.ledger, contents.on(GUESTS), trusted_time(), belongings, self._note)
        return write_backup(snapshot, file)

    def _note(self, volume: Volume) -> Volume:
        name, home = volume.name, self._contents.home
        if name in self._contents.names:
            if name not in self._gaps and volume.lost:
                self._warn(f"both copies of {name} in {home} are damaged; games may be missing.")
            elif name not in self._gaps and volume.damaged:
                self._warn(f"{name} in {home} is damaged; no game is lost, and the next start repairs it.")
            self._gaps[name] = self._volumes.written.missing_from(volume)
        return volume

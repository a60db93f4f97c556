"""A data folder opened for reading alone. It takes no lock, and holds one volume in memory at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path

from kiosk.game import Match
from kiosk.storage.backups import Progress, write_backup
from kiosk.storage.contents import head_of, read_contents
from kiosk.storage.disk import Disk
from kiosk.storage.history import Finished, Written, numbered
from kiosk.storage.jobs import Job  # Forwarder
from kiosk.storage.ledger import Ledger
from kiosk.storage.ring import GUESTS, SIMULATION
from kiosk.storage.standings import Standings
from kiosk.storage.volumes import Volume, games_before, read_volume


class Archive:
    """Raises OSError, or StorageError for a newer version's folder. Damage that it reads past goes to `warn`."""

    def __init__(self, folder: Path, warn: Callable[[str], None], disk: Disk | None = None) -> None:
        self._disk, self._warn = disk or Disk(), warn
        self._contents = read_contents(self._disk, folder)
        self.ledger = self._contents.ledger
        for name in self._contents.damaged_rings():
            warn(f"{self._contents.home / name} is damaged; at most one move is lost, and the next start repairs it.")
        self._report(self._contents.newest)

    @property
    def is_empty(self) -> bool:
        return not self._contents.names

    @property
    def current(self) -> Match | None:
        """The guests' unfinished game, or else the one that `updown simulate` left."""
        return self._contents.on(GUESTS).match or self._contents.on(SIMULATION).match

    def games(self) -> Iterator[Finished]:
        """Oldest first."""
        runs = ((games_before(volume.name), volume.lines) for volume in self._volumes())
        return (Finished(number, line) for number, line in numbered(runs))

    def standings(self, season: int) -> Standings:
        """An earlier season's are worked out from the journal, with the names as they are shown today."""
        if season == self.ledger.season:
            return Standings(self.ledger)
        ledger = self._at_the_end_of(season)
        ledger.renamed, ledger.hidden = self.ledger.renamed, self.ledger.hidden
        return Standings(ledger)

    def _at_the_end_of(self, season: int) -> Ledger:
        """Heads count too: in a folder that was started anew, only they know the season and its earlier games."""
        ledger = Ledger()
        for volume in self._volumes():
            head = head_of(volume) or ledger
            if head.season > season:
                break
            ledger = head
            for line in volume.lines:
                if line.kind == "season" and line.data["season"] > season:
                    return ledger
                ledger.apply(line)
        return ledger

    def write_backup(self, file: Path, progress: Progress | None = None) -> int:
        """The number of games in it. Raises BackupError."""
        return write_backup(self._disk, Written.of(self._contents), (), self._contents.on(GUESTS), file, progress)

    def backup(self, file: Path) -> Job:
        """Forwarder: use `write_backup`."""
        return Job(file)._run(self.write_backup)

    def _volumes(self) -> Iterator[Volume]:
        contents = self._contents
        for name in contents.names[:-1]:
            yield self._report(read_volume(self._disk, contents.home, name))
        if contents.names:
            yield contents.newest

    def _report(self, volume: Volume) -> Volume:
        if volume.lost:
            self._warn(f"both copies of {volume.name} in {self._contents.home} are damaged; games may be missing.")
        elif volume.damaged:
            self._warn(
                f"{volume.name} in {self._contents.home} is damaged; no game is lost, and the next start repairs it."
            )
        return volume

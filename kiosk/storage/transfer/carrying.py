"""Copies what has happened since a restore began into another set: the restored one or, to undo it, the old one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from kiosk.background import Steps
from kiosk.game import Match
from kiosk.spelling import unified
from kiosk.storage.disk.files import Disk
from kiosk.storage.disk.health import BackupError, Trouble
from kiosk.storage.disk.lines import MALFORMED, StoredLine, line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.folder import Journal
from kiosk.storage.journal.history import AllVolumes, Finished, id_in
from kiosk.storage.journal.replay import JournalReplay, NameDecision
from kiosk.storage.journal.ring import GUESTS
from kiosk.storage.journal.volumes import VOLUME_LINES
from kiosk.storage.reports import TROUBLES
from kiosk.storage.transfer.held_games import HeldGames, IncomingGame, KnownGame

# The kinds of line that are copied as they are.
_COPIED = ("played", "rename", "hide", "avatar", "day", "try")


class Carry:
    """This copies the newer part of one set's journal into another's. Finished games go by the rules of a merge."""

    def __init__(self, disk: Disk, source: Journal, target: Journal, in_play: Match | None) -> None:
        """`in_play` is the game on the guests' table."""
        self._disk = disk
        self._source = source
        self._target = target
        self._on_table = target.found.slot_of(GUESTS).match
        self._in_play = {match.id for match in (in_play, self._on_table) if match}
        self.held: set[str] = set()  # The ids of the target's finished games, once it has been read.
        self.games = 0  # The games carried. A missing game that came back counts twice, as in the source's count.

    def read_target(self) -> Steps[HeldGames]:
        """Read the target's finished games, and note their ids in `held`."""
        volumes = AllVolumes(self._disk, self._target.written)
        ours = HeldGames(JournalReplay(volumes))
        yield from ours.past.read()
        yield from ours.read()
        refuse_unreadable(volumes)
        ours.unfinished |= self._in_play
        self.held = set(ours)
        return ours

    def after(self, name: str, number: int) -> Steps[None]:
        """Carry the lines after the one with this number, in the volume of this name, until none is left."""
        while (written := self._source.written).tail[-1].number > number:
            volumes = AllVolumes(self._disk, written)
            yield from self._carry(volumes, name, number)
            refuse_unreadable(volumes)
            name = written.names[-1]
            number = written.tail[-1].number

    def put_aside(self, match: Match) -> None:
        """Keep an unfinished game in the target, unless it has ended there."""
        if match.id not in self.held:
            self._target.append_all([self._off_the_table(line_of("aside", {"game": codec.encode(match)}))])

    def _carry(self, volumes: AllVolumes, name: str, number: int) -> Steps[None]:
        ours = yield from self.read_target()
        ended: set[str] = set()
        changed: set[str] = set()
        for volume in volumes.starting_with(name):
            lines = [line for line in volume.lines if line.number > number]
            self._target.append_all(self._copies(lines, ours))
            for line in lines:
                if line.kind in ("amend", "correct"):
                    changed.add(id_in(line))
                elif line.kind == "game":
                    ended.add(id_in(line))
                    self.games += 2 if "found" in line.data else 1
            yield
        if ended or changed:
            yield from self._carry_games(JournalReplay(volumes), ours, ended, changed)

    def _copies(self, lines: Iterable[StoredLine], ours: HeldGames) -> Iterator[StoredLine]:
        """Give the lines that go into the target, other than those of finished games."""
        for line in lines:
            with suppress(*MALFORMED):
                if line.kind == "name":
                    yield from _decision(line, ours.past)
                elif line.kind in ("aside", "drop"):
                    if id_in(line) not in ours:
                        ours.unfinished.add(id_in(line))
                        yield self._off_the_table(line)
                elif line.kind in _COPIED:
                    yield line

    def _carry_games(self, theirs: JournalReplay, ours: HeldGames, ended: set[str], changed: set[str]) -> Steps[None]:
        yield from theirs.read()
        outcomes = ours.compare(_chosen(theirs, ended | changed, ours))
        while batch := list(islice(outcomes, VOLUME_LINES)):
            lines = []
            for outcome in batch:
                if isinstance(outcome, KnownGame):
                    lines += outcome.corrections()
                elif outcome and outcome.theirs.game["id"] in ended:
                    self.held.add(outcome.version.id)
                    lines.append(self._game_line(outcome))
            self._target.append_all(lines)
            yield

    def _game_line(self, new: IncomingGame) -> StoredLine:
        if new.theirs.merged:
            return line_of("game", new.as_data(new.theirs.lines[0].data["from"]))
        return self._off_the_table(line_of("game", new.version.as_data()))

    def _off_the_table(self, line: StoredLine) -> StoredLine:
        """Return the line, marked to clear the target's table if that holds an earlier state of the same game."""
        data = line.data
        data.pop("left", None)
        if self._on_table and self._on_table.id == id_in(line):
            data["left"] = GUESTS
        return line_of(line.kind, data)


def refuse_unreadable(volumes: AllVolumes) -> None:
    """Raise BackupError if a volume gave read errors. Its games would be left out now, or be doubled later."""
    if volumes.unreadable:
        raise BackupError(TROUBLES[Trouble.IO_ERROR])


def _chosen(source: JournalReplay, ids: set[str], target: HeldGames) -> Iterator[Finished | None]:
    """Go through the games with these ids, giving None, as a moment to pause, for each of the others."""
    for game in source.games():
        if game.game["id"] not in ids:
            yield None
            continue
        if not game.merged:  # The box's own guests have ended it, so it is no longer theirs to finish.
            target.unfinished.discard(game.game["id"])
        yield game


def _decision(line: StoredLine, target: JournalReplay) -> Iterator[StoredLine]:
    """Give the line that carries a merged decision on a name into the target.

    A decision that is newer than the target's is copied. One that hides or renames is made to win even if it is older.
    """
    data = line.data
    key = unified(str(data["key"]))
    theirs = NameDecision.of(data["what"], key, data["value"], int(data["changes"]))
    ours = target.decisions.get((data["what"], key), NameDecision())
    if theirs > ours:
        yield line
    elif theirs.active and theirs.value != ours.value:
        yield line_of("name", data | {"changes": ours.changes + 1})

"""Compares another journal's finished games with this one's, and says what each of them changes here."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kiosk.background import Steps
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal.history import Finished, fingerprint, id_in
from kiosk.storage.journal.names import key_of
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.versions import Version, differences, joined, same_ending
from kiosk.storage.journal.volumes import VOLUME_LINES


class IncomingGame(NamedTuple):
    """A game that this journal lacks."""

    theirs: Finished
    version: Version  # Under an id that is free here.
    second_ending: bool  # This journal has another ending of it.
    unfinished_here: bool  # Guests may yet play the same game to an end on this box.

    def as_data(self, source: str) -> Data:
        """Return the data of its `game` line. `source` is the id of the box that it comes from."""
        data = self.version.as_data() | {"from": source}
        return data | {"elsewhere": self.version.spare_id} if self.unfinished_here else data


class KnownGame(NamedTuple):
    """A game that both journals have."""

    theirs: Finished
    before: Version  # As it is here.
    after: Version
    ended_season: int | None  # The season that it belongs to here, if that has ended.

    def corrections(self) -> list[StoredLine]:
        """Return the line that brings this journal's game up to date, or an empty list if it is so already."""
        if self.after == self.before:
            return []
        return [line_of("correct", {"game": self.after.game, "history": self.after.history})]


class _Held(NamedTuple):
    """What stays in memory of each game: enough to tell whether another journal has it just the same."""

    checksum: int
    ending: str
    ended_season: int | None

    def is_just_like(self, version: Version) -> bool:
        endings_differ = self.ending and version.ending and self.ending != version.ending
        return self.checksum == _checksum(version) and not endings_differ


class _Candidate(NamedTuple):
    """One of this journal's endings of a game that the other journal has differently."""

    version: Version
    ended_season: int | None


class HeldGames:
    """The finished games of a journal. It keeps a checksum of each, and reads again only those that differ."""

    def __init__(self, past: JournalReplay) -> None:
        self.past = past
        self.names: dict[str, str] = {}  # By name key: the first spelling in the games.
        self.unfinished: set[str] = set()  # The ids of games that may still be played here.
        self._held: dict[str, _Held] = {}  # By id.
        self._forked: set[str] = set()  # The origins of the games that may have several endings, here or there.
        self._overwritten: list[tuple[Finished, Version]] = []

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[str]:
        """Go through the games' ids."""
        return iter(self._held)

    def __contains__(self, match_id: str) -> bool:
        return match_id in self._held

    def read(self) -> Steps[None]:
        """Read the journal's games, after `past.read` and before any other method."""
        for game in self.past.games():
            if version := self._present_version(game):
                self._held[version.id] = _Held(_checksum(version), version.ending, game.ended_season)
            note_names(game.game, self.names)
            if game.number % VOLUME_LINES == 0:
                yield
        for volume in self.past.volumes:
            left = (id_in(line) for line in volume.lines if line.kind in ("aside", "drop"))
            # One that a head has counted is not unfinished, but missing.
            self.unfinished.update(match_id for match_id in left if fingerprint(match_id) not in self.past.counted)
            yield

    def compare(self, games: Iterable[Finished | None]) -> Iterator[IncomingGame | KnownGame | None]:
        """Say what each of another journal's games is to this one. It can be done only once.

        A None, among the games or the results, only marks a point at which the caller may pause.
        """
        differing = []
        for game in games:
            theirs = self._present_version(game) if game else None
            if game is None or theirs is None:
                yield None
            elif (held := self._held.get(theirs.id)) and held.is_just_like(theirs):
                yield KnownGame(game, theirs, theirs, held.ended_season)
            elif held or theirs.origin in self._held or theirs.origin in self._forked:
                differing.append((game, theirs))
                yield None
            else:
                yield self._new(game, theirs, second_ending=False)
        if differing or self._overwritten:
            yield from self._compare_closely(differing)

    def _compare_closely(self, differing: list[tuple[Finished, Version]]) -> Iterator[IncomingGame | KnownGame | None]:
        """Read this journal again, to match the games that differ with our endings of the same origin."""
        overwritten = self._overwritten.copy()
        origins = {version.origin for _game, version in differing + overwritten}
        endings: dict[str, list[_Candidate]] = defaultdict(list)  # Ours, by origin.
        for game in self.past.games():
            ours = self._present_version(game)
            if ours and ours.origin in origins:
                endings[ours.origin].append(_Candidate(ours, game.ended_season))
            yield None
        for game, theirs in differing:
            yield self._among(endings[theirs.origin], game, theirs)
        for game, version in overwritten:
            if _counterpart(endings[version.origin], version) is None:
                yield self._among(endings[version.origin], game, version.with_id(version.spare_id))

    def _among(self, endings: list[_Candidate], game: Finished, theirs: Version) -> IncomingGame | KnownGame:
        """Compare a game with our endings of the same origin, and bring that list up to date."""
        if ours := _counterpart(endings, theirs):
            after = joined(ours.version, theirs)
            endings[endings.index(ours)] = ours._replace(version=after)
            return KnownGame(game, ours.version, after, ours.ended_season)
        new = self._new(game, theirs, second_ending=bool(endings))
        endings.append(_Candidate(new.version, game.ended_season))
        return new

    def _new(self, game: Finished, theirs: Version, *, second_ending: bool) -> IncomingGame:
        if theirs.id in self.unfinished or theirs.id in self._held:
            theirs = theirs.with_id(theirs.spare_id)
        unfinished_here = theirs.origin in self.unfinished and theirs.origin not in self._held
        return IncomingGame(game, theirs, second_ending, unfinished_here)

    def _present_version(self, game: Finished) -> Version | None:
        """Return the game as it stands, or None if it is malformed. Any sign of other endings is noted."""
        try:
            standing, *overwritten = game.versions()
        except MALFORMED:
            return None
        self._overwritten += [(game, version) for version in overwritten]
        if overwritten or standing.id != standing.origin:
            self._forked.add(standing.origin)
        return standing


def note_names(game: Data, names: dict[str, str]) -> None:
    """Add the spellings of those of the game's people who have none yet."""
    for name, level, *_ in game["players"]:
        if level is None:
            names.setdefault(key_of(name), name)


def _counterpart(endings: list[_Candidate], theirs: Version) -> _Candidate | None:
    """Find our ending that is the same as theirs: one whose id agrees, or else the closest that could be it."""
    for ours in endings:
        if theirs.spare_id in (ours.version.spare_id, ours.version.id):
            return ours
    likely = [ours for ours in endings if same_ending(ours.version, theirs)]
    return min(likely, key=lambda ours: differences(ours.version, theirs), default=None)


def _checksum(version: Version) -> int:
    return zlib.crc32(f"{version.content} {version.edits} {sorted(version.voidings)} {sorted(version.lifted)}".encode())

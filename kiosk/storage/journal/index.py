"""What the store must look up at once, but a head has no room for: unfinished games, corrections and avatars."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, overload

from kiosk.game import Match
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal import codec
from kiosk.storage.journal.names import Avatars
from kiosk.storage.journal.state import CRASHED


class _UnfinishedGame(NamedTuple):
    """An unfinished game as it is kept in memory."""

    text: str  # The game as JSON, which takes far less memory than a Match.
    names: tuple[str, ...]
    failed: bool  # It crashed the program, and is out of play.
    on_phones: bool


@lru_cache(maxsize=16)
def _decoded(text: str) -> Match:
    return codec.decode(json.loads(text))


class _Matches(Sequence[Match]):
    """A list of games, each of which is decoded when it is asked for."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts

    def __len__(self) -> int:
        return len(self._texts)

    @overload
    def __getitem__(self, index: int) -> Match: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Match, ...]: ...
    def __getitem__(self, index: int | slice) -> Match | tuple[Match, ...]:
        return tuple(map(_decoded, self._texts[index])) if isinstance(index, slice) else _decoded(self._texts[index])


class JournalIndex:
    """The unfinished games, the corrections and the avatars in a run of lines."""

    def __init__(self, *, partial: bool) -> None:
        """A `partial` index starts part-way through the journal. `add_earlier` brings the rest later."""
        self.unfinished = UnfinishedGames(partial=partial)
        self.corrections: dict[str, list[StoredLine]] = {}  # The `correct` lines, by the id of their game.
        self.avatars = Avatars()

    def read(self, lines: Sequence[StoredLine]) -> None:
        self.unfinished.read(lines)
        for line in lines:
            with suppress(*MALFORMED):
                if line.kind == "correct":
                    self.corrections.setdefault(codec.checked(line.data["game"])["id"], []).append(line)
                elif line.kind == "avatar":
                    self.avatars.apply(line.data)

    def add_earlier(self, earlier: "JournalIndex") -> None:
        self.unfinished.add_earlier(earlier.unfinished)
        self.corrections = earlier.corrections | self.corrections  # Only a game's last correction is shown.
        for key, choice in earlier.avatars.by_key.items():
            self.avatars.offer(key, choice)


class UnfinishedGames:
    """The begun games that a run of lines leaves unfinished. If it is `partial`, `add_earlier` is still to come."""

    def __init__(self, *, partial: bool) -> None:
        self._games: dict[str, _UnfinishedGame] = {}  # By id, oldest first.
        self._ended: set[str] | None = set() if partial else None  # Ids that earlier lines must not bring back.
        self._lists: dict[tuple[bool, str], _Matches] = {}

    def read(self, lines: Iterable[StoredLine]) -> None:
        self._lists = {}
        for line in lines:
            with suppress(*MALFORMED):
                if line.kind == "head":  # In a folder that was started anew, only a head has these games.
                    for game in reversed(line.data["shelf"]):
                        if game["id"] not in self._games:
                            self._keep(game, failed=False)
                elif line.kind in ("aside", "drop", "game"):
                    data = line.data
                    self._forget(data["game"]["id"])
                    if line.kind == "aside" or data.get("why") == CRASHED:
                        self._keep(data["game"], failed=line.kind == "drop")

    def add_earlier(self, earlier: "UnfinishedGames") -> None:
        settled = self._games.keys() | (self._ended or ())
        self._games = {key: kept for key, kept in earlier._games.items() if key not in settled} | self._games
        self._ended = None
        self._lists = {}

    def newest_first(self, *, failed: bool, without: str) -> Sequence[Match]:
        """Return the failed games or the others, but not the one with the id `without`."""
        if (failed, without) not in self._lists:
            games = reversed(self._games.items())
            texts = [kept.text for key, kept in games if kept.failed == failed and key != without]
            self._lists[failed, without] = _Matches(texts)
        return self._lists[failed, without]

    def find(self, match_id: str, *, failed: bool) -> Match | None:
        kept = self._games.get(match_id)
        return _decoded(kept.text) if kept and kept.failed == failed else None

    def ids(self) -> set[str]:
        """Return the ids of the games, without the failed ones."""
        return {key for key, kept in self._games.items() if not kept.failed}

    def ids_on_phones(self) -> list[str]:
        """Return the games in which a phone holds a seat, oldest first, without the failed ones."""
        return [key for key, kept in self._games.items() if kept.on_phones and not kept.failed]

    def names(self) -> set[str]:
        return {name for kept in self._games.values() for name in kept.names}

    def as_lines(self) -> Iterator[tuple[str, StoredLine]]:
        """Give each game's id, and a line that would put it into another journal. Oldest first."""
        for key, kept in self._games.items():
            data = {"game": json.loads(kept.text)}
            yield key, line_of("drop", data | {"why": CRASHED}) if kept.failed else line_of("aside", data)

    def _keep(self, game: Data, *, failed: bool) -> None:
        match = codec.decode(game)
        if match.begun:
            names = tuple(player.name for player in match.players if player.name and player.is_person)
            text = json.dumps(game, separators=(",", ":"))
            self._games[match.id] = _UnfinishedGame(text, names, failed, any(match.phones))

    def _forget(self, match_id: str) -> None:
        self._games.pop(match_id, None)
        if self._ended is not None:
            self._ended.add(match_id)

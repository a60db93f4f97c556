"""Tells whether two stored games are the same game, and joins what two boxes have done to it.

A game's id is not enough for that. An unfinished game travels in a backup, so two boxes can play it to different
ends. Each ending is a game of its own, and is known by a digest of how it stood at its last card.
"""

import json
from collections.abc import Sequence
from hashlib import blake2b
from itertools import zip_longest
from typing import NamedTuple

from kiosk.storage.disk.lines import Data, StoredLine
from kiosk.storage.journal.codec import checked


class Version(NamedTuple):
    """A finished game as one box has it, with the part of its history that a merge needs."""

    game: Data
    origin: str  # The id under which it was played. A second ending is stored under another.
    ending: str  # Empty if it is unknown: the merge of format 2 copied corrected games without it.
    edits: int = 0  # How often its names or its sheet have been changed.
    voidings: frozenset[str] = frozenset()  # An id for each time that an owner has voided it.
    lifted: frozenset[str] = frozenset()  # The voidings that an owner has seen and taken back.

    @property
    def id(self) -> str:
        return str(self.game["id"])

    @property
    def void(self) -> bool:
        return bool(self.game.get("void"))

    @property
    def content(self) -> str:
        return _content(self.game)

    @property
    def spare_id(self) -> str:
        """The id that it takes on a box where its own belongs to another ending."""
        return self.ending or ending_of(self.game | {"id": self.origin})

    @property
    def history(self) -> Data:
        """The value of a line's `history` key."""
        voidings = {"voidings": sorted(self.voidings), "lifted": sorted(self.lifted)}
        return {"origin": self.origin, "ending": self.ending, "edits": self.edits} | voidings

    def as_data(self) -> Data:
        """Return the data of a `game` line, which needs no history if the game has none."""
        plain = {"game": self.game}
        return plain if self == _stated(plain) else plain | {"history": self.history}

    def with_id(self, match_id: str) -> "Version":
        return self._replace(game=self.game | {"id": match_id})


def ending_of(game: Data) -> str:
    """Return a digest of who played and how, for a game that has not been edited. It has the shape of an id."""
    play = [game["id"], game["players"], game.get("bids"), game.get("taken"), game.get("plays")]
    return blake2b(json.dumps(play).encode(), digest_size=8).hexdigest()


def with_void(game: Data, void: bool) -> Data:
    plain = {key: value for key, value in game.items() if key != "void"}
    return plain | {"void": True} if void else plain


def versions_in(lines: Sequence[StoredLine]) -> list[Version]:
    """Read a `game` line and those that amend and correct it. Raises one of `MALFORMED`.

    The game as it stands comes first. Any others are endings that a merge of format 2 wrote over.
    """
    version = _stated(lines[0].data)
    overwritten = []
    for line in lines[1:]:
        data = line.data
        if line.kind == "amend":
            version = version._replace(game=checked(data["game"]), edits=version.edits + 1)
        elif "history" in data:
            version = _stated(data)
        elif "voiding" in data or _content(data["game"]) == version.content:
            version = _with_voiding_changed(version, data)
        else:
            replacement = _stated(data)
            if not same_ending(version, replacement):
                overwritten.append(version)
            version = replacement
    return [version, *overwritten]


def same_ending(one: Version, other: Version) -> bool:
    """Whether two games of one origin ended alike. If an ending is unknown, edits must explain all that differs."""
    if one.ending and other.ending:
        return one.ending == other.ending
    if one.game.get("plays") != other.game.get("plays"):
        return False
    apart = differences(one, other)
    if apart and ("time" in one.game or "time" in other.game):
        return one.game.get("time") == other.game.get("time")
    return apart <= max(one.edits, other.edits)


def differences(one: Version, other: Version) -> int:
    """Count the seats and deals in which two games differ."""
    pairs = zip_longest(_seats_and_deals(one.game), _seats_and_deals(other.game))
    return len([ours for ours, theirs in pairs if ours != theirs])


def joined(ours: Version, theirs: Version) -> Version:
    """Return one ending with what both boxes have done to it. Apart from the id, both boxes get the same result."""
    latest = max(ours, theirs, key=lambda version: (version.edits, version.content, version.ending))
    voidings = ours.voidings | theirs.voidings
    lifted = ours.lifted | theirs.lifted
    game = with_void(latest.game | {"id": ours.id}, bool(voidings - lifted))
    return Version(game, ours.origin, latest.ending, latest.edits, voidings, lifted)


def _stated(data: Data) -> Version:
    """Return the version that one line states by itself."""
    game = checked(data["game"])
    if "history" in data:
        history = data["history"]
        voidings = frozenset(map(str, history["voidings"]))
        lifted = frozenset(map(str, history["lifted"]))
        return Version(game, str(history["origin"]), str(history["ending"]), int(history["edits"]), voidings, lifted)
    edits = int(data.get("edits", 0))
    voidings = frozenset()
    if game.get("void"):
        voidings = frozenset([_voiding_in(data)])
        edits = max(edits - 1, 0)  # Format 2 counted a voiding as an edit.
    return Version(game, game["id"], "" if edits else ending_of(game), edits, voidings)


def _with_voiding_changed(version: Version, data: Data) -> Version:
    """Return the version after a `correct` line that voids the game, or counts it again."""
    game = checked(data["game"])
    if game.get("void"):
        return version._replace(game=game, voidings=version.voidings | {_voiding_in(data)})
    return version._replace(game=game, lifted=version.lifted | version.voidings)


def _voiding_in(data: Data) -> str:
    """Return a voiding's id. Format 2 gave none, so the count of edits serves: it is the same on every box."""
    return str(data.get("voiding") or f"edit {data.get('edits', 0)}")


def _content(game: Data) -> str:
    """Return the game as JSON, without its id and whether it is void."""
    return json.dumps(game | {"id": "", "void": False}, sort_keys=True)


def _seats_and_deals(game: Data) -> list[object]:
    bids = str(game.get("bids")).split()
    taken = str(game.get("taken")).split()
    return [*game["players"], *zip_longest(bids, taken)]

"""The games that named guests have left unfinished. They count for the ratings, so merges carry them too."""

import json
import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from kiosk.game import Checkpoint, Match
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal import codec

LEFT_KINDS = ("played", "aside", "drop")  # The lines that hold such a game.


class Extent(NamedTuple):
    """How far a game had come. Of two states of one game, every box keeps the one with the greater extent."""

    moves: int  # With those that were taken back.
    changes: int  # Marks, checkpoints and names, which can come without a move.
    checksum: int  # It breaks a tie in the same way on every box.


class LeftGame(NamedTuple):
    """One state of an unfinished game, as a line of the journal has it."""

    id: str
    extent: Extent
    scored: bool  # Its line has the `score`, so that nobody need finish the deal in play again.
    line: StoredLine
    ended_season: int | None = None  # The season in which it came so far, if that has ended.
    voidings: int = 0  # How often an owner has voided it or counted it again, since its last move.

    @staticmethod
    def of(line: StoredLine) -> "LeftGame | None":
        """Read a line of one of `LEFT_KINDS`. Return None if it is malformed, or the game is over or has no name."""
        with suppress(*MALFORMED):
            data = line.data
            game = data["game"]
            names = [name for name, *_level in game["players"] if name]
            if "totals" not in game and (names or "checkpoints" in game):
                ended_season = int(data["closed"]) if "closed" in data else None
                voidings = int(data.get("voidings", 0))
                return LeftGame(
                    str(game["id"]), _extent(game, len(names)), "score" in data, line, ended_season, voidings
                )
        return None

    @property
    def void(self) -> bool:
        return self.voidings % 2 == 1

    @property
    def match(self) -> Match:
        return codec.decode(self.line.data["game"])

    @property
    def score(self) -> Checkpoint | None:
        data = self.line.data
        if "score" not in data:
            return None
        tricks, points = data["score"]
        return Checkpoint(codec.decode_players(data["game"]), tuple(map(int, points)), int(tricks))

    def joined(self, other: "LeftGame | None") -> "LeftGame":
        """Return the further of two states of this game, in the earliest season in which it had come so far."""
        if other is None:
            return self
        further = max(other, self, key=lambda left: (left.extent, left.scored))
        seasons = [left.ended_season for left in (self, other) if left.extent == further.extent and left.ended_season]
        voidings = max(left.voidings for left in (self, other) if left.extent.moves == further.extent.moves)
        return further._replace(ended_season=min(seasons, default=None), voidings=voidings)

    def with_voiding_reversed(self) -> Data:
        """Return the data of a `played` line that voids it or, if it is void, counts it again."""
        return self._replace(voidings=self.voidings + 1)._data()

    def merged_from(self, box: str) -> StoredLine:
        """Return the line that brings it to another box."""
        data = self._data() | {"from": box}
        if self.ended_season:
            data["closed"] = self.ended_season
        return line_of("played", data)

    def _data(self) -> Data:
        kept = {key: value for key, value in self.line.data.items() if key in ("game", "score")}
        return kept | ({"voidings": self.voidings} if self.voidings else {})


def played_data(match: Match, score: Checkpoint) -> Data:
    """Return the data of a `played` line."""
    return {"game": codec.encode(match), "score": [score.tricks, list(score.points)]}


def _extent(game: Data, names: int) -> Extent:
    # With real cards the tricks are entered. Otherwise cards are played, and the suit of a joker's call is no move.
    entered = re.sub("[+-].?", "", game["plays"]) if "plays" in game else game["taken"] + game.get("took", "")
    moves = int(game.get("ahead", 0)) + len(list(filter(str.isalnum, game["bids"] + entered)))
    changes = len(game["marks"]) + len(game.get("checkpoints", ())) + names
    return Extent(moves, changes, zlib.crc32(json.dumps(game, sort_keys=True).encode()))

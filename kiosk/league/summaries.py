"""The one pass over the journal. It boils each finished game down to a few figures, so that all fit in memory."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple, TypeVar

from kiosk.game import Player
from kiosk.storage.disk.lines import MALFORMED, StoredLine, line_of
from kiosk.storage.disk.volumes import all_at_once
from kiosk.storage.journal.history import AllVolumes, BidCounts, Finished
from kiosk.storage.journal.names import Avatars, key_of
from kiosk.storage.journal.old_totals import OldTotals, find_old_totals
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.state import JournalState

T = TypeVar("T")


class Summary(NamedTuple):
    """All that the league needs of one game. Names are as the guests gave them, and figures are by seat."""

    number: int
    id: str
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    relative: tuple[int, ...]
    bids: tuple[BidCounts, ...]
    tricks: int
    rules: tuple[str, ...]  # Their names.
    real_cards: bool
    chosen_deals: bool  # It is not a whole game by any rules.
    marks: tuple[str, ...]
    void: bool
    time: str  # ISO 8601; empty if the clock could not be trusted.
    closed: int | None  # The season that it belongs to, if that has ended.

    @staticmethod
    def of(game: Finished) -> "Summary":
        """Sum up a game. Raises one of `MALFORMED`."""
        return Summary(
            number=game.number,
            id=game.id,
            players=tuple(map(_shared, game.players)),
            totals=game.totals,
            relative=game.relative,
            bids=tuple(map(_shared, game.bid_counts)),
            tricks=game.tricks,
            rules=_shared(game.rule_names),
            real_cards=game.real_cards,
            chosen_deals=game.has_chosen_deals,
            marks=game.mark_names,
            void=game.void,
            time=game.time,
            closed=game.closed,
        )

    @property
    def rated(self) -> bool:
        """Whether it counts for the ratings. Any mark rules it out, even one that a later version has made."""
        return not (self.marks or self.void or self.chosen_deals)

    @property
    def played(self) -> bool:
        """Whether guests played it, and the owner has not voided it."""
        return not self.void and any(player.is_person for player in self.players)

    @property
    def among_people(self) -> bool:
        return all(player.is_person for player in self.players)

    @property
    def when(self) -> datetime | None:
        """The time on the box's clock at its end."""
        return datetime.fromisoformat(self.time).replace(tzinfo=None) if self.time else None

    def won_by(self, seat: int) -> bool:
        """Whether the seat came first, alone or shared."""
        return self.totals[seat] == max(self.totals)


class LeagueRecord(NamedTuple):
    """All that the league is worked out from, apart from the owner's renaming and hiding."""

    games: tuple[Summary, ...]  # In the order of this box's journal, each as it stands after its corrections.
    spellings: Mapping[str, str]  # By name key.
    avatars: Avatars
    old_totals: Mapping[int | None, OldTotals]  # By season, as in `Summary.closed`. Some of their games are gone.

    def after(self, lines: Iterable[tuple[int, StoredLine]]) -> "LeagueRecord":
        """Return the record with new `game` and `amend` lines added. Each comes with the count of games after it."""
        games = list(self.games)
        for number, line in lines:
            with suppress(*MALFORMED):
                game = Summary.of(Finished(number, [line]))
                if line.kind == "game":
                    games.append(game)
                elif games[-1].id == game.id:
                    games[-1] = game._replace(number=games[-1].number, closed=games[-1].closed)
        fresh = games[max(len(self.games) - 1, 0) :]  # The last of the known games may have been amended.
        return self._replace(games=tuple(games), spellings={**_first_spellings(fresh), **self.spellings})


def read_record(volumes: AllVolumes, state: JournalState) -> LeagueRecord:
    """Read a whole journal, of which `state` is the sum. It is slow."""
    replay = JournalReplay(volumes)
    all_at_once(replay.read())
    games = []
    for game in replay.games():
        with suppress(*MALFORMED):
            games.append(Summary.of(game))
    old_totals = {replay.season_at(1): replay.inherited}
    spellings = _first_spellings(games) | replay.inherited.names
    written = volumes.written
    if len(games) < state.count and (old := find_old_totals(volumes.disk, written.home, written.names, state)):
        old_totals[None] = old
        spellings |= _first_spellings(last_game_of(old)) | old.names
    return LeagueRecord(tuple(games), spellings | replay.spellings, replay.avatars, old_totals)


def last_game_of(old: OldTotals) -> list[Summary]:
    """Return the game that old totals hold beside their boards, or an empty list."""
    with suppress(*MALFORMED):
        if old.last:
            return [Summary.of(Finished(old.games, [line_of("game", {"game": old.last})]))]
    return []


def _first_spellings(games: Iterable[Summary]) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(player.name for game in games for player in game.players if player.is_person):
        spellings.setdefault(key_of(name), name)
    return spellings


def _shared(value: T) -> T:
    """Return one object for all equal values, which saves memory."""
    shared: T = _first_seen(value)
    return shared


_first_seen = lru_cache(maxsize=8192, typed=True)(lambda value: value)

"""Reads the journal for the league, and sums each game up in a few figures, so that all fit in memory."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from operator import sub
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from kiosk.background import all_at_once, without_garbage_collection
from kiosk.game import Checkpoint, Mark, Player, Tally
from kiosk.league.checkpoints import checkpoint_of
from kiosk.storage.disk.lines import MALFORMED, StoredLine, line_of
from kiosk.storage.journal.history import AllVolumes, BidCounts, Finished
from kiosk.storage.journal.left_games import LEFT_KINDS, LeftGame
from kiosk.storage.journal.names import Avatars, key_of
from kiosk.storage.journal.old_totals import OldTotals, find_old_totals
from kiosk.storage.journal.replay import JournalReplay, earliest
from kiosk.storage.journal.state import JournalState

T = TypeVar("T")


class Summary(NamedTuple):
    """All that the league needs of one game. Names are as the guests gave them, and figures are by seat."""

    number: int  # Of a game that was left: how many had been finished by then.
    id: str
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    relative: tuple[int, ...]
    bids: tuple[BidCounts, ...]
    tricks: int  # Of the whole game.
    rules: tuple[str, ...]  # Their names.
    real_cards: bool
    chosen_deals: bool  # It is not a whole game by any rules.
    ended_early: bool  # A company with real cards stopped before the last deal.
    marks: tuple[str, ...]
    void: bool
    time: str  # ISO 8601; empty if the clock could not be trusted.
    ended_season: int | None  # The season that it belongs to, if that has ended.
    checkpoints: tuple[Checkpoint, ...]
    finished: bool  # Otherwise it counts only for the ratings, up to its last checkpoint.

    @staticmethod
    def of(game: Finished, season: int) -> "Summary":
        """Sum up a game, given the number of the present season. Raises one of `MALFORMED`."""
        players = game.players
        marks = game.mark_names
        checkpoints = game.checkpoints
        if Mark.RENAMED in marks and checkpoints:  # The game stays with the names under which it was played.
            players = checkpoints[-1].players
        if game.open_hands and Mark.OPEN_HANDS not in marks and len([one for one in players if one.is_person]) > 1:
            marks = (*marks, Mark.OPEN_HANDS)
        return Summary(
            number=game.number,
            id=game.id,
            players=tuple(map(_shared, players)),
            totals=game.totals,
            relative=game.relative,
            bids=tuple(map(_shared, game.bid_counts)),
            tricks=game.tricks,
            rules=_shared(game.rule_names),
            real_cards=game.real_cards,
            chosen_deals=game.has_chosen_deals,
            ended_early=game.ended_early,
            marks=marks,
            void=game.void,
            time=game.time,
            ended_season=_season_counted_in(game.ended_season, game.left_in, season),
            checkpoints=checkpoints,
            finished=True,
        )

    @staticmethod
    def of_left(left: LeftGame, number: int, season: int) -> "Summary":
        """Sum up an unfinished game. Raises one of `MALFORMED`."""
        match = left.match
        checkpoints = match.checkpoints
        if match.still_rated:
            checkpoints = (*checkpoints, left.score or checkpoint_of(match))
        zeros = (0,) * len(match.players)
        return Summary(
            number=number,
            id=match.id,
            players=match.players,
            totals=zeros,
            relative=zeros,
            bids=(BidCounts(),) * len(match.players),
            tricks=sum(match.rules.hand_sizes),
            rules=_shared(match.rules.names),
            real_cards=isinstance(match.game, Tally),
            chosen_deals=bool(match.rules.chosen_deals),
            ended_early=False,
            marks=tuple(sorted(match.marks)),
            void=left.void,
            time="",
            ended_season=_season_counted_in(left.ended_season, match.season, season),
            checkpoints=checkpoints,
            finished=False,
        )

    @property
    def rated(self) -> bool:
        """Whether any of it counts for the ratings."""
        return self.rated_whole or (bool(self.checkpoints) and not (self.void or self.chosen_deals))

    @property
    def rated_whole(self) -> bool:
        """Whether it counts to its last card. Any mark rules that out, even one that a later version has made."""
        return self.finished and not (self.marks or self.void or self.chosen_deals)

    def rated_parts(self) -> Iterator[Checkpoint]:
        """Give the players, the points and the tricks from each checkpoint to the next, as far as the game is rated."""
        end = [Checkpoint(self.players, self.relative, self.tricks)] if self.rated_whole else []
        before = None
        for after in (*self.checkpoints, *end) if self.rated else ():
            if before is None:
                yield after
            else:
                points = tuple(map(sub, after.points, before.points))
                yield Checkpoint(after.players, points, max(after.tricks - before.tricks, 0))
            before = after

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
    old_totals: Mapping[int | None, OldTotals]  # By season, as in `Summary.ended_season`. Some of their games are gone.
    left: Mapping[str, "LeftSummary"] = MappingProxyType({})  # By id: the unfinished games of named guests.
    first_ids: frozenset[str] = frozenset()  # Of the games that another box has finished while they were left here.
    season: int = 1  # The present one.

    def after(self, lines: Iterable[tuple[int, StoredLine]]) -> "RecordChange":
        """Take in the lines of new, amended and left games. Each comes with the count of games after it."""
        games = list(self.games)
        left = dict(self.left)
        touched = set()  # The ids in `left` that may have changed.
        for number, line in lines:
            with suppress(*MALFORMED):
                if line.kind in LEFT_KINDS:
                    if (state := LeftGame.of(line)) and state.id not in self.first_ids:
                        touched.add(state.id)
                        left[state.id] = LeftSummary.of(state, number, self.season, left.get(state.id))
                    continue
                game = Summary.of(Finished(number, [line]), self.season)
                if line.kind == "game":
                    games.append(game)
                    touched.add(game.id)
                    left.pop(game.id, None)
                elif games[-1].id == game.id:
                    games[-1] = game._replace(number=games[-1].number, ended_season=games[-1].ended_season)
        kept = len(self.games)
        if kept and games[kept - 1] is not self.games[-1]:  # It has been amended.
            kept -= 1
        added = [*(left[one].summary for one in touched if one in left), *games[kept:]]
        removed = [*(self.left[one].summary for one in touched if one in self.left), *self.games[kept:]]
        spellings = {**_first_spellings(added), **self.spellings}
        return RecordChange(self._replace(games=tuple(games), spellings=spellings, left=left), added, removed)


class LeftSummary(NamedTuple):
    """An unfinished game as it is stored, and as it counts."""

    state: LeftGame
    summary: Summary

    @staticmethod
    def of(state: LeftGame, number: int, season: int, before: "LeftSummary | None") -> "LeftSummary":
        """Sum up a game's new state, joined with its state `before`. The one that has come further counts."""
        state = state.joined(before.state if before else None)
        if before and before.state == state:
            return before
        return LeftSummary(state, Summary.of_left(state, number, season))


class RecordChange(NamedTuple):
    """A new record, with the games by which it differs from the one before."""

    record: LeagueRecord
    added: list[Summary]  # The finished ones come last, in their order.
    removed: list[Summary]

    @property
    def respells(self) -> bool:
        """Whether a name has only had its spelling corrected. Its earlier games then decide which spelling is shown."""
        after = _first_spellings(self.added)
        return any(after.get(key, name) != name for key, name in _first_spellings(self.removed).items())


@without_garbage_collection()
def read_record(volumes: AllVolumes, state: JournalState) -> LeagueRecord:
    """Read a whole journal. `state` is what its lines add up to. It is slow."""
    replay = JournalReplay(volumes)
    all_at_once(replay.read())
    games = []
    line_numbers = []
    for game in replay.games():
        with suppress(*MALFORMED):
            games.append(Summary.of(game, state.season))
            line_numbers.append(game.lines[0].number)
    left = {}
    for match_id, one in replay.left_games().items():
        with suppress(*MALFORMED):
            left[match_id] = LeftSummary.of(one, bisect_left(line_numbers, one.line.number), state.season, None)
    old_totals = {replay.season_at(1): replay.inherited}
    spellings = _first_spellings(games) | replay.inherited.names
    written = volumes.written
    if len(games) < state.count and (old := find_old_totals(volumes.disk, written.home, written.names, state)):
        old_totals[None] = old
        spellings |= _first_spellings(last_game_of(old)) | old.names
    # Merged boxes may have their left games in any order, and must still agree on a spelling.
    spellings = _first_spellings(left[match_id].summary for match_id in sorted(left)) | spellings | replay.spellings
    return LeagueRecord(
        tuple(games), spellings, replay.avatars, old_totals, left, frozenset(replay.first_ids), state.season
    )


def last_game_of(old: OldTotals) -> list[Summary]:
    """Return the game that old totals hold beside their boards, or an empty list."""
    with suppress(*MALFORMED):
        if old.last:
            return [Summary.of(Finished(old.games, [line_of("game", {"game": old.last})]), season=1)]
    return []


def _season_counted_in(ended_season: int | None, left_in: int | None, present: int) -> int | None:
    """Return the ended season that a game counts for, or None for the present one.

    A game stays in the season in which it was left, unless the end of that season has been undone.
    """
    return earliest(ended_season, left_in if left_in and left_in < present else None)


def _first_spellings(games: Iterable[Summary]) -> dict[str, str]:
    """Return the first spelling of each person's name in these games, by name key."""
    spellings: dict[str, str] = {}
    tables = (table for game in games for table in (game.players, *(one.players for one in game.checkpoints)))
    for name in dict.fromkeys(player.name for table in tables for player in table if player.is_person):
        spellings.setdefault(key_of(name), name)
    return spellings


def _shared(value: T) -> T:
    """Return one object for all equal values, which saves memory."""
    shared: T = _first_seen(value)
    return shared


_first_seen = lru_cache(maxsize=8192, typed=True)(lambda value: value)

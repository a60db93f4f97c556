"""Every finished game in a few figures, small enough to keep them all in memory."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from operator import eq, gt
from typing import NamedTuple

from kiosk.game import Level, Player
from kiosk.storage.disk.lines import MALFORMED, Data
from kiosk.storage.disk.volumes import Volume, all_at_once
from kiosk.storage.journal.replay import JournalReplay


class BidCounts(NamedTuple):
    made: int = 0
    over: int = 0
    under: int = 0


class Summary(NamedTuple):
    """Names are as the guests gave them, and figures are by seat."""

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

    @property
    def rated(self) -> bool:
        """Any mark is a reason not to, even one that a later version has made."""
        return not (self.marks or self.void or self.chosen_deals)

    @property
    def played(self) -> bool:
        """Whether it is part of the café's life: guests played it, and the owner has not voided it."""
        return not self.void and any(player.is_person for player in self.players)

    @property
    def among_people(self) -> bool:
        return all(player.is_person for player in self.players)

    @property
    def when(self) -> datetime | None:
        """As the box's clock read at its end."""
        return datetime.fromisoformat(self.time).replace(tzinfo=None) if self.time else None

    def won_by(self, seat: int) -> bool:
        return self.totals[seat] == max(self.totals)


def read_summaries(volumes: Iterable[Volume]) -> list[Summary]:
    """In the order of this box's journal, and as each game stands after its corrections."""
    past, summaries = JournalReplay(volumes), []
    all_at_once(past.read())
    for game in past.games():
        with suppress(*MALFORMED):
            summaries.append(summary_of(game.number, game.game, game.closed))
    return summaries


def summary_of(number: int, game: Data, closed: int | None = None) -> Summary:
    """Raises one of `MALFORMED`."""
    seats = len(game["players"])
    bids, taken = game["bids"].replace(" ", ""), game["taken"].replace(" ", "")
    return Summary(
        number,
        game["id"],
        tuple(_player(name, level) for name, level, *_ in game["players"]),
        tuple(game["totals"]),
        tuple(sum(game["points"][seat::seats]) for seat in range(seats)),
        tuple(_bid_counts(bids[seat::seats], taken[seat::seats]) for seat in range(seats)),
        sum(int(sign, 36) * taken.count(sign) for sign in set(taken)),
        _rules(*game["rules"]),
        "hands" not in game,
        "deals" in game,
        tuple(game["marks"]),
        bool(game.get("void")),
        game.get("time", ""),
        closed,
    )


def _bid_counts(bids: str, taken: str) -> BidCounts:
    """Signs sort as their counts do, and the `-` of a deal with no bids before them all."""
    made, under = sum(map(eq, bids, taken)), sum(map(gt, bids, taken))
    return _counts(made, len(bids) - bids.count("-") - made - under, under)


# Equal values share one object, which saves memory.
_counts = lru_cache(maxsize=512)(BidCounts)


@lru_cache(maxsize=128)
def _rules(*names: str) -> tuple[str, ...]:
    return names


@lru_cache(maxsize=4096)
def _player(name: str, level: str | None) -> Player:
    return Player(name, Level(level) if level else None)

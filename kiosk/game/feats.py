"""The notable things that players did in a finished game, as far as the score sheet shows them."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from kiosk.game.rules import Special
from kiosk.game.sheet import Outcome, Sheet

_COMEBACK_SCORE = -60  # A win from last place, with this score or less, is a comeback.
_GREAT_BID = 5
_GOOD_BID = 3
_LONG_RUN = 5  # Bids made in a row. Only the longest run at the table counts.


class FeatKind(Enum):
    """The sorts of thing that count as a feat."""

    EVERY_BID_MADE = auto()
    COMEBACK = auto()
    WON_IN_THE_LAST_DEAL = auto()
    LED_ALL_THE_WAY = auto()
    BIG_BID = auto()
    BLIND_BID = auto()
    CLEAN_MISERE = auto()
    RUN = auto()
    NEVER_SHORT = auto()


class Feat(NamedTuple):
    """One notable thing that a player did."""

    kind: FeatKind
    number: int = 0  # The lowest score of a comeback, the tricks of a big bid, or the length of a run.


def best_feats(sheet: Sheet) -> dict[int, Feat]:
    """Return the rarest feat of each seat that has one. No two are alike: the better placed seat chooses first."""
    chosen: dict[int, Feat] = {}
    for seat in sorted(sheet.rules.seats, key=lambda seat: sheet.places[seat]):
        free = [feat for feat in _feats(sheet, seat) if feat not in chosen.values()]
        if free:
            chosen[seat] = free[0]
    return chosen


def _feats(sheet: Sheet, seat: int) -> Iterator[Feat]:
    """Yield all of a seat's feats, the rarest first."""
    deals = list(zip(sheet.rules.schedule, sheet.lines, strict=False))
    outcomes = sheet.outcomes(seat)
    made = [(terms, line.taken[seat]) for terms, line in deals if line.outcome(seat) is Outcome.MADE]
    best = max((tricks for _terms, tricks in made), default=0)
    run = _longest_run(sheet, seat)
    if set(outcomes) == {Outcome.MADE}:
        yield Feat(FeatKind.EVERY_BID_MADE)
    if sheet.winners == (seat,):
        yield from _winners_feats(sheet, seat)
    if best >= _GREAT_BID:
        yield Feat(FeatKind.BIG_BID, best)
    if any(terms.blind and tricks for terms, tricks in made):
        yield Feat(FeatKind.BLIND_BID)
    misere = [line.taken[seat] for terms, line in deals if terms.special is Special.MISERE]
    if misere and not any(misere):
        yield Feat(FeatKind.CLEAN_MISERE)
    if run >= max(_LONG_RUN, *(_longest_run(sheet, other) for other in sheet.rules.seats)):
        yield Feat(FeatKind.RUN, run)
    if outcomes and Outcome.UNDER not in outcomes:
        yield Feat(FeatKind.NEVER_SHORT)
    if best >= _GOOD_BID:
        yield Feat(FeatKind.BIG_BID, best)


def _longest_run(sheet: Sheet, seat: int) -> int:
    runs = groupby(sheet.outcomes(seat))
    return max((len(list(run)) for outcome, run in runs if outcome is Outcome.MADE), default=0)


def _winners_feats(sheet: Sheet, seat: int) -> Iterator[Feat]:
    history = [sheet.totals_after(number) for number in range(1, len(sheet.lines) + 1)]
    lowest = min((totals[seat] for totals in history if totals[seat] == min(totals)), default=0)
    behind = [totals[seat] < max(totals) for totals in history]
    if lowest <= _COMEBACK_SCORE:
        yield Feat(FeatKind.COMEBACK, lowest)
    if behind[-2:] == [True, False]:
        yield Feat(FeatKind.WON_IN_THE_LAST_DEAL)
    if not any(behind):
        yield Feat(FeatKind.LED_ALL_THE_WAY)

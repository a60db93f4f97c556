"""The score sheet. It knows nothing about cards, so it also scores a game played with real ones."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.game.moves import IllegalMove, Reason
from kiosk.game.rules import NO_BIDS, SEATS, Bids, Rules, clockwise_from, seat_after, with_item

Points = tuple[int, ...]  # By seat.
_NO_POINTS: Points = (0,) * len(SEATS)


class Outcome(StrEnum):
    MADE = "made"
    OVER = "over"
    UNDER = "under"


def outcome(bid: int, taken: int) -> Outcome:
    if taken == bid:
        return Outcome.MADE
    return Outcome.OVER if taken > bid else Outcome.UNDER


def absolute_points(relative: Points) -> Points:
    """Twice one's own relative points, less the two opponents'."""
    return tuple(2 * own - (sum(relative) - own) for own in relative)


def check_bid(rules: Rules, size: int, bids: Bids, tricks: int) -> None:
    if type(tricks) is not int or not 0 <= tricks <= size:
        raise IllegalMove(Reason.BID_OUT_OF_RANGE)
    if tricks == rules.hooked_bid(size, bids):
        raise IllegalMove(Reason.HOOK)


class Line(NamedTuple):
    """One finished deal; every field is by seat."""

    bids: tuple[int, ...]
    taken: tuple[int, ...]
    relative: Points
    absolute: Points

    def outcome(self, seat: int) -> Outcome:
        return outcome(self.bids[seat], self.taken[seat])


class Sheet(NamedTuple):
    rules: Rules
    opener: int  # Who bids first in deal 1.
    lines: tuple[Line, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.lines) == self.rules.deals

    def first_bidder(self, number: int) -> int:
        return seat_after(self.opener, number - 1)

    def dealer(self, number: int) -> int:
        """Who deals real cards: the player before the first bidder."""
        return seat_after(self.first_bidder(number), -1)

    def totals_after(self, number: int) -> Points:
        return tuple(map(sum, zip(_NO_POINTS, *[line.absolute for line in self.lines[:number]], strict=True)))

    @property
    def totals(self) -> Points:
        return self.totals_after(len(self.lines))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal scores share one."""
        totals = self.totals
        return tuple(1 + sum(other > own for other in totals) for own in totals)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def written(self, bids: tuple[int, ...], taken: tuple[int, ...]) -> "Sheet":
        """The sheet with the next deal's line."""
        if self.over:
            raise IllegalMove(Reason.GAME_OVER)
        return self._replace(lines=(*self.lines, self._line(len(self.lines) + 1, bids, taken)))

    def corrected(self, number: int, bids: tuple[int, ...], taken: tuple[int, ...]) -> "Sheet":
        if not 1 <= number <= len(self.lines):
            raise ValueError(f"deal {number} is not on the sheet")
        return self._replace(lines=with_item(self.lines, number - 1, self._line(number, bids, taken)))

    def _line(self, number: int, bids: tuple[int, ...], taken: tuple[int, ...]) -> Line:
        size = self.rules.hand_size(number)
        so_far = NO_BIDS
        for seat in clockwise_from(self.first_bidder(number)):
            check_bid(self.rules, size, so_far, bids[seat])
            so_far = with_item(so_far, seat, bids[seat])
        if sum(taken) != size or min(taken) < 0:
            raise IllegalMove(Reason.TRICKS_DO_NOT_ADD_UP)
        relative = tuple(self.rules.relative_points(bid, tricks) for bid, tricks in zip(bids, taken, strict=True))
        return Line(bids, taken, relative, absolute_points(relative))

"""The score sheet. It knows nothing about cards, so a Tally can keep one for a game played with real ones."""

from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from kiosk.game.moves import IllegalMove, Reason
from kiosk.game.rules import Bids, Rules, Terms, clockwise_from, seat_after, with_item

Points = tuple[int, ...]  # By seat.


class Outcome(StrEnum):
    """How the tricks that a player took compare with their bid."""

    MADE = "made"
    OVER = "over"
    UNDER = "under"


def outcome(bid: int, taken: int) -> Outcome:
    if taken == bid:
        return Outcome.MADE
    return Outcome.OVER if taken > bid else Outcome.UNDER


def absolute_points(relative: Points) -> Points:
    """One's lead over each opponent, added up: with three, twice one's own relative points less the other two's."""
    return tuple(len(relative) * own - sum(relative) for own in relative)


def check_bid(rules: Rules, size: int, bids: Bids, tricks: int | None) -> None:
    """Raise IllegalMove unless the next bidder may bid that many tricks."""
    if type(tricks) is not int or not 0 <= tricks <= size:
        raise IllegalMove(Reason.BID_OUT_OF_RANGE)
    if tricks == rules.hooked_bid(size, bids):
        raise IllegalMove(Reason.HOOK)


class Payment(NamedTuple):
    """Points that pass from one seat to another. On the traditional sheet, one of the two is None."""

    payer: int | None
    payee: int | None
    points: int


class Line(NamedTuple):
    """One finished deal; every field is by seat."""

    bids: Bids
    taken: tuple[int, ...]
    relative: Points
    absolute: Points  # What the score grows by. On the traditional sheet that is the relative points.

    @staticmethod
    def of(rules: Rules, bids: Bids, taken: tuple[int, ...], relative: Points) -> "Line":
        return Line(bids, taken, relative, relative if rules.traditional_sheet else absolute_points(relative))

    def outcome(self, seat: int) -> Outcome | None:
        """How a seat's bid turned out, or None in a deal without bids."""
        bid = self.bids[seat]
        return None if bid is None else outcome(bid, self.taken[seat])


class Sheet(NamedTuple):
    """The score sheet of one game, with a line for each finished deal."""

    rules: Rules
    opener: int  # Who bids or leads first in deal 1.
    lines: tuple[Line, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.lines) == self.rules.deals

    def first_bidder(self, number: int) -> int:
        return seat_after(self.opener, number - 1, self.rules.players)

    def bidding_order(self, number: int) -> tuple[int, ...]:
        return clockwise_from(self.first_bidder(number), self.rules.players)

    def dealer(self, number: int) -> int:
        """Who deals: the player before the first bidder."""
        return self.bidding_order(number)[-1]

    def outcomes(self, seat: int) -> tuple[Outcome, ...]:
        """How each of a seat's bids turned out."""
        return tuple(outcome for line in self.lines if (outcome := line.outcome(seat)))

    def payments(self, number: int) -> tuple[Payment, ...]:
        """How a deal's points reach the scores. Of each two seats, the one that earned less pays the difference.

        On the traditional sheet nobody settles up: each seat just gets or loses its own points.
        """
        earned = self.lines[number - 1].relative
        if self.rules.traditional_sheet:
            gains = (Payment(None, seat, points) for seat, points in enumerate(earned) if points > 0)
            losses = (Payment(seat, None, -points) for seat, points in enumerate(earned) if points < 0)
            return (*gains, *losses)
        pairs = (sorted(pair, key=earned.__getitem__) for pair in combinations(self.rules.seats, 2))
        return tuple(
            Payment(low, high, earned[high] - earned[low]) for low, high in pairs if earned[low] < earned[high]
        )

    def totals_after(self, number: int) -> Points:
        """Each seat's score after that many deals."""
        start = (0,) * self.rules.players
        return tuple(map(sum, zip(start, *[line.absolute for line in self.lines[:number]], strict=True)))

    @property
    def totals(self) -> Points:
        return self.totals_after(len(self.lines))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal scores share one."""
        totals = self.totals
        return tuple(1 + len([other for other in totals if other > own]) for own in totals)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def lead(self, seat: int, points: Points) -> float:
        """How far these points of a deal or a game put a seat ahead.

        The classic game's absolute points say that already. On the traditional sheet it is the lead over the mean of
        the others.
        """
        if not self.rules.traditional_sheet:
            return points[seat]
        return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)

    def written(self, bids: Bids, taken: tuple[int, ...]) -> "Sheet":
        """The sheet with the next deal's line."""
        if self.over:
            raise IllegalMove(Reason.GAME_OVER)
        return self._replace(lines=(*self.lines, self._line(len(self.lines) + 1, bids, taken)))

    def ended_early(self) -> "Sheet":
        """The sheet of a game that ends with the lines written so far."""
        if not self.lines:
            raise ValueError("a game needs at least one deal")
        return self._replace(rules=self.rules._replace(last_deal=len(self.lines)))

    def corrected(self, number: int, bids: Bids, taken: tuple[int, ...]) -> "Sheet":
        """The sheet with one deal's line written again."""
        if not 1 <= number <= len(self.lines):
            raise ValueError(f"deal {number} is not on the sheet")
        return self._replace(lines=with_item(self.lines, number - 1, self._line(number, bids, taken)))

    def _line(self, number: int, bids: Bids, taken: tuple[int, ...]) -> Line:
        """Score one deal. Raise IllegalMove if its bids or its tricks are impossible."""
        rules = self.rules
        terms = rules.terms(number)
        so_far = rules.no_bids
        for seat in self.bidding_order(number) if terms.has_bids else ():
            check_bid(rules, terms.size, so_far, bids[seat])
            so_far = with_item(so_far, seat, bids[seat])
        if tuple(bids) != so_far:
            raise IllegalMove(Reason.BIDDING_OVER)
        if sum(taken) != terms.size or min(taken) < 0:
            raise IllegalMove(Reason.TRICKS_DO_NOT_ADD_UP)
        relative = tuple(rules.relative_points(bid, tricks, terms) for bid, tricks in zip(bids, taken, strict=True))
        return Line.of(rules, bids, taken, relative)


class _Entries(NamedTuple):
    """The fields of a Tally. They stand apart so that its default bids can depend on the number of players."""

    sheet: Sheet
    bids: Bids  # Of the deal being played.
    took: tuple[int, ...]  # The counts of tricks entered so far for that deal, in the order of bidding.


class Tally(_Entries):
    """A game played with real cards: the box is told only the bids and the tricks."""

    def __new__(cls, sheet: Sheet, bids: Bids = (), took: tuple[int, ...] = ()) -> "Tally":
        return super().__new__(cls, sheet, bids or sheet.rules.no_bids, took)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def over(self) -> bool:
        return self.sheet.over

    @property
    def number(self) -> int:
        """The deal being played; the last one once the game is over."""
        return min(len(self.sheet.lines) + 1, self.rules.deals)

    @property
    def terms(self) -> Terms:
        return self.rules.terms(self.number)

    @property
    def size(self) -> int:
        return self.terms.size

    @property
    def bidding_order(self) -> tuple[int, ...]:
        return self.sheet.bidding_order(self.number)

    @property
    def bidder(self) -> int | None:
        """Who bids next; nobody once all have."""
        if self.over or not self.terms.has_bids:
            return None
        return next((seat for seat in self.bidding_order if self.bids[seat] is None), None)

    def with_bid(self, tricks: int) -> "Tally":
        if self.bidder is None:
            raise IllegalMove(Reason.GAME_OVER if self.over else Reason.BIDDING_OVER)
        check_bid(self.rules, self.size, self.bids, tricks)
        return self._replace(bids=with_item(self.bids, self.bidder, tricks))

    def without_last_bid(self) -> "Tally":
        made = [seat for seat in self.bidding_order if self.bids[seat] is not None]
        return self._replace(bids=with_item(self.bids, made[-1], None)) if made else self

    def with_tricks(self, taken: tuple[int, ...]) -> "Tally":
        """The tally with this deal scored from the tricks that each seat took, ready for the next deal."""
        if self.bidder is not None:
            raise IllegalMove(Reason.STILL_BIDDING)
        return Tally(self.sheet.written(self.bids, taken))

    @property
    def has_entries(self) -> bool:
        """Whether anything of the deal being played has been entered."""
        return bool(self.took) or any(bid is not None for bid in self.bids)

    def corrected(self, number: int, bids: Bids, taken: tuple[int, ...]) -> "Tally":
        return self._replace(sheet=self.sheet.corrected(number, bids, taken))

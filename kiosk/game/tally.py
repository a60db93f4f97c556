"""A game played with real cards: the box is told only the bids and the tricks."""

from typing import NamedTuple

from kiosk.game.moves import IllegalMove, Reason
from kiosk.game.rules import Bids, Rules, with_item
from kiosk.game.sheet import Sheet, check_bid
from kiosk.game.terms import Terms


class _Entries(NamedTuple):
    sheet: Sheet
    bids: Bids  # Of the deal being played.
    took: tuple[int, ...]  # Its tricks that are entered but not yet a line, in the order of bidding.


class Tally(_Entries):  # A NamedTuple's own default could not depend on the number of players.
    def __new__(cls, sheet: Sheet, bids: Bids = (), took: tuple[int, ...] = ()) -> "Tally":
        return super().__new__(cls, sheet, bids or (None,) * sheet.rules.players, took)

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
        if self.bidder is not None:
            raise IllegalMove(Reason.STILL_BIDDING)
        return Tally(self.sheet.written(self.bids, taken))

    @property
    def has_entries(self) -> bool:
        """Whether anything of the deal being played has been entered."""
        return bool(self.took) or any(bid is not None for bid in self.bids)

    def corrected(self, number: int, bids: Bids, taken: tuple[int, ...]) -> "Tally":
        return self._replace(sheet=self.sheet.corrected(number, bids, taken))

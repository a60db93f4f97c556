"""A seat view: all that one seat may know. Bots, phones and the screen are given nothing else."""

from typing import NamedTuple

from kiosk.game.cards import Hand, legal_cards
from kiosk.game.deal import Deal
from kiosk.game.moves import Bid, IllegalMove, Move, Play, Reason
from kiosk.game.rules import Rules
from kiosk.game.sheet import Points, check_bid
from kiosk.game.terms import Terms


class SeatView(NamedTuple):
    seat: int
    rules: Rules
    deal: Deal
    hand: Hand  # The cards still held, in deck order; none while bidding blind.
    totals: Points

    @property
    def terms(self) -> Terms:
        return self.deal.terms

    @property
    def my_turn(self) -> bool:
        return self.deal.turn == self.seat

    @property
    def legal_bids(self) -> tuple[int, ...]:
        return self.rules.legal_bids(self.deal.size, self.deal.bids) if self.my_turn and self.deal.bidding else ()

    @property
    def legal_cards(self) -> Hand:
        deal = self.deal
        return legal_cards(self.hand, deal.trick.cards, deal.trump) if self.my_turn and not deal.bidding else ()

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        bids = (Bid(self.seat, tricks) for tricks in self.legal_bids)
        return (*bids, *(Play(self.seat, card) for card in self.legal_cards))

    def check(self, move: Move) -> None:
        """Raise IllegalMove, with the reason, unless this seat may make the move now."""
        if self.deal.over:
            raise IllegalMove(Reason.GAME_OVER)
        if move.seat != self.seat or not self.my_turn:
            raise IllegalMove(Reason.OUT_OF_TURN)
        if isinstance(move, Play):
            self._check_card(move)
        elif self.deal.bidding:
            check_bid(self.rules, self.deal.size, self.deal.bids, move.tricks)
        else:
            raise IllegalMove(Reason.BIDDING_OVER)

    def _check_card(self, play: Play) -> None:
        if self.deal.bidding:
            raise IllegalMove(Reason.STILL_BIDDING)
        if play.card not in self.hand:
            raise IllegalMove(Reason.NOT_IN_HAND)
        legal = self.legal_cards
        if play.card not in legal:
            led = self.deal.trick.cards[0].suit
            raise IllegalMove(Reason.FOLLOW_SUIT if legal[0].suit is led else Reason.MUST_TRUMP, led)

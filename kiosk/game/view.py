"""A seat view: all that one seat may know. Bots, phones and the screen are given nothing else."""

from typing import NamedTuple

from kiosk.game.cards import JOKER, Card, Hand
from kiosk.game.deal import Deal
from kiosk.game.moves import Bid, Call, IllegalMove, Move, Play, Reason
from kiosk.game.rules import Rules, Terms
from kiosk.game.sheet import Points, check_bid


class SeatView(NamedTuple):
    """A game as one seat sees it: its own hand, and what is public."""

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
        return self.deal.trick.legal_cards(self.hand) if self.my_turn and not self.deal.bidding else ()

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the seat may make now. The joker is there once for each call."""
        bids = (Bid(self.seat, tricks) for tricks in self.legal_bids)
        plays = (Play(self.seat, card, call) for card in self.legal_cards for call in self._calls_for(card))
        return (*bids, *plays)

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
        if play.call not in self._calls_for(play.card):
            raise IllegalMove(Reason.WRONG_CALL)
        if play.card not in self.legal_cards:
            raise IllegalMove(self._why_not(play.card), self.deal.trick.led)

    def _calls_for(self, card: Card) -> tuple[Call | None, ...]:
        return self.deal.trick.legal_calls if card == JOKER else (None,)

    def _why_not(self, card: Card) -> Reason:
        """The rule that forbids a card of the hand."""
        trick = self.deal.trick
        if not any(held.suit is trick.led for held in self.hand):
            return Reason.MUST_TRUMP
        return Reason.MUST_PLAY_HIGHEST if trick.demands_highest else Reason.FOLLOW_SUIT

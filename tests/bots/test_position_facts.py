"""The released `reason_for`, checked against the real hidden cards, which it never saw."""

from typing import NamedTuple

from kiosk.bots.advice import Why
from kiosk.bots.reasons import reason_for
from kiosk.game import DECK, Game, Level, Move, Rank, legal_cards
from tests.bots.positions import positions, view_of


class Case(NamedTuple):
    game: Game
    move: Move
    n: int

    def hand(self, seat=None):
        dealt = self.game.hands[self.deal.number - 1][self.move.seat if seat is None else seat]
        return tuple(card for card in dealt if card not in self.deal.plays)

    def need(self, seat=None):
        seat = self.move.seat if seat is None else seat
        return self.deal.bids[seat] - self.deal.taken[seat]

    @property
    def deal(self):
        return self.game.deal

    @property
    def legal(self):
        return self.game.view(self.move.seat).legal_cards

    @property
    def unseen(self):
        return [card for card in DECK if card not in self.hand() + self.deal.plays]

    @property
    def trumps(self):
        return sum(card.is_trump for card in self.hand())

    @property
    def aces(self):
        return sum(card.rank is Rank.ACE and not card.is_trump for card in self.hand())

    @property
    def top_trumps(self):
        return sum(card.is_trump and not any(other.beats(card) for other in self.unseen) for card in self.hand())

    def tricks(self, card=None):
        """Every way in which the trick can end after the card."""
        deals = [self.deal.with_card(card or self.move.card)]
        while deals[0].trick.cards:
            deals = [d.with_card(card) for d in deals for card in legal_cards(self.hand(d.turn), d.trick.cards)]
        return [deal.tricks[-1] for deal in deals]

    def wins(self, card=None):
        return all(trick.winner == self.move.seat for trick in self.tricks(card))

    def loses(self, card=None):
        table = self.deal.trick
        return table._replace(cards=(*table.cards, card or self.move.card)).winner != self.move.seat


TRUTHS = {
    Why.ONLY_MOVE: lambda c: len(c.game.view(c.move.seat).legal_moves) == 1,
    Why.BLIND_CAUTION: lambda c: c.deal.blind and c.move.tricks < c.deal.size / 3,
    Why.WEAK_HAND: lambda c: c.move.tricks == c.trumps == c.aces == 0,
    Why.SURE_TRUMPS: lambda c: c.n == c.top_trumps == c.move.tricks > 0,
    Why.OTHERS_BID_HIGH: lambda c: c.n == sum(filter(None, c.deal.bids)) > 0,
    Why.PASS_IS_SAFE: lambda c: c.move.tricks == c.top_trumps == 0,
    Why.TRUMPS_AND_ACES: lambda c: c.trumps and c.aces and c.n == c.trumps + c.aces,
    Why.TRUMPS: lambda c: c.n == c.trumps > 0,
    Why.ACES: lambda c: c.trumps == 0 and c.n == c.aces > 0,
    Why.FIRST_LEAD: lambda c: c.deal.first == c.move.seat,
    Why.ALL_ALIKE: lambda c: all(
        len({card.beats(other) for card in c.legal}) == len({other.beats(card) for card in c.legal}) == 1
        for other in (*c.unseen, *c.deal.trick.cards)
    ),
    Why.TAKES_NEEDED: lambda c: c.wins() and c.n == c.need() > 0,
    Why.EXTRA_POINT: lambda c: c.wins() and c.need() < 0,
    Why.CANNOT_LOSE: lambda c: all(map(c.wins, c.legal)),
    Why.DENIES_TRICK: lambda c: c.wins() and c.need(c.deal.trick.winner) > 0,
    Why.DUCKS: lambda c: c.loses() and c.need() == 0,
    Why.SHEDS_HIGH: lambda c: (
        c.loses() and c.need() == 0 and c.move.card.rank == max(card.rank for card in filter(c.loses, c.legal))
    ),
    Why.FORCES_OVER: lambda c: all(t.winner != c.move.seat and c.need(t.winner) == 0 for t in c.tricks()),
    Why.BID_IS_COVERED: lambda c: (
        0 < c.need() <= c.top_trumps and any(other.beats(c.move.card) for other in (*c.unseen, *c.deal.trick.cards))
    ),
    Why.SAVES_HIGH: lambda c: all(c.loses(card) and card.rank >= c.move.card.rank for card in c.legal),
    Why.CANNOT_WIN: lambda c: all(map(c.loses, c.legal)),
    Why.CAN_WAIT: lambda c: c.loses() and 0 < c.n == c.need() < len(c.hand()),
    Why.MAY_BE_BEATEN: lambda c: c.need() == 0 and 0 < c.n == sum(card.beats(c.move.card) for card in c.unseen),
    Why.ONLY_TRUMP_BEATS: lambda c: all(
        play.card == c.move.card or play.card.is_trump for t in c.tricks() for play in t.plays if play.seat == t.winner
    ),
    Why.DRAWS_TRUMPS: lambda c: all(
        play.card.is_trump == any(card.is_trump for card in c.hand(play.seat)) for t in c.tricks() for play in t.plays
    ),
    Why.TRIES_FOR_TRICK: lambda c: c.move.card.beats(*c.deal.trick.cards) and c.n == c.need() > 0,
    Why.KEEPS_STRONGER: lambda c: any(
        (card.is_trump, card.rank) > (c.move.card.is_trump, c.move.card.rank) for card in c.hand()
    ),
}


def test_every_reason_given_for_any_move_is_true():
    given = set()
    for seed, level in [(0, Level.NOVICE), (1, Level.NOVICE), (2, Level.NOVICE), (3, Level.STEADY), (4, None)]:
        for game in positions(seed, level=level)[:-1]:
            view = game.view(game.turn)
            for move in view.legal_moves:
                why, count = reason_for(view, move)
                given.add(why)
                # That a move scores best is the search's finding, not a fact of the position.
                assert why is Why.BEST_ON_AVERAGE or TRUTHS[why](Case(game, move, count)), (why, view, move)
    assert given >= set(TRUTHS) - {Why.CANNOT_LOSE}  # That one is rare.


def test_an_unwanted_trick_that_cannot_be_avoided():
    view = view_of("AC QC", (1, 1, 0), "9C TC")
    assert reason_for(view, view.legal_moves[0]) == (Why.CANNOT_LOSE, 0)

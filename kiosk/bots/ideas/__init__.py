"""The ideas that a good player sees in the cards. Each is true of the position; the search decides which one matters.

`bids`, `leads` and `replies` each yield the ideas that hold for one move, the most telling first.
"""

from kiosk.bots.advice import Goal
from kiosk.bots.knowledge import may_hold, need, others, still_to_play, tops_trick, voids
from kiosk.game import JOKER, Card, Hand, SeatView, Suit, in_deck_order

AVOIDING = (Goal.ENOUGH, Goal.COVERED, Goal.MISERE)  # With these goals, a player wants to lose the trick.
WEAK_TRUMP = 3  # A trump with so many unseen above it is weak.
_BIG_HAND = 5  # With so many cards, an ace of another suit is a better bet than a weak trump.


class Outlook:
    """An outlook sets a hand against the cards that its holder has not seen.

    `hand`, `trumps`, `legal` and `out` leave out the joker. The first three run from the strongest card down.
    """

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.trump = view.deal.trump
        self.trick = view.deal.trick
        self._may_hold = {seat: may_hold(view, seat) for seat in others(view)}
        theirs = {card for cards in self._may_hold.values() for card in cards}
        self.out = in_deck_order(theirs - {JOKER})  # The unseen cards that somebody may hold.
        self.joker_is_out = JOKER in theirs
        ordinary = (card for card in view.hand if card != JOKER)
        self.hand = tuple(sorted(ordinary, key=lambda card: (self.power(card), card.rank), reverse=True))
        self.trumps = self.held(self.trump)
        self.legal = tuple(card for card in self.hand if card in view.legal_cards)
        self._to_come = {card for seat in still_to_play(view) for card in self._may_hold[seat]}

    @property
    def best_on_table(self) -> Card:
        return next(play.card for play in self.trick.plays if play.seat == self.trick.winner)

    def held(self, suit: Suit | None) -> Hand:
        """The hand's cards of a suit, from the highest down."""
        return tuple(card for card in self.hand if card.suit is suit)

    def above(self, card: Card) -> Hand:
        """The unseen cards of its suit that are higher."""
        return tuple(other for other in self.out if other.suit is card.suit and other.rank > card.rank)

    def below(self, card: Card) -> Hand:
        """The unseen cards of its suit that are lower."""
        return tuple(other for other in self.out if other.suit is card.suit and other.rank < card.rank)

    def power(self, card: Card) -> tuple[bool, int]:
        """A key that sorts cards by how likely they are to take a trick, the least likely first. Equals tie."""
        return card.suit is self.trump, -len(self.above(card))

    def outranks(self, card: Card, other: Card) -> bool:
        """Whether a card is plainly the stronger. Two of a suit with nothing unseen between them are equals."""
        higher = card.suit is self.trump or card.rank > other.rank
        return higher and self.power(card) > self.power(other)

    def is_strong(self, card: Card) -> bool:
        """Whether a player would hope for a trick from the card."""
        return card == JOKER or card.suit is self.trump or len(self.above(card)) <= 1

    def can_win_later(self, card: Card, played: Card) -> bool:
        """Whether a card can still win once `played` has lost: a rival can lead to it, or the hand can get the lead."""
        rest = [other for other in self.view.hand if other != played]
        ways_in = [other for other in rest if other == JOKER or other.suit is self.trump or self.below(other)]
        return card in rest and bool(ways_in)

    def may_be_trumped_later(self, suit: Suit) -> bool:
        """Whether a side suit is so short outside the hand that its next round will likely meet a trump."""
        left = [card for card in self.out if card.suit is suit]
        is_short = len(left) <= len(others(self.view)) or bool(self.shown_out_of(suit))
        return suit is not self.trump and is_short and self.anybody_may_have(self.trump)

    def hopes_after(self, played: Card) -> Hand:
        """The other strong cards that can still win, the most promising first."""
        return tuple(card for card in self.by_promise() if self.is_strong(card) and self.can_win_later(card, played))

    def joker_covers(self, card: Card) -> bool:
        """Whether the joker is enough for the bid, so that this strong card could only bring a trick too many."""
        is_enough = JOKER in self.view.hand and need(self.view, self.view.seat) == 1
        return is_enough and self.is_strong(card) and card == self.legal[0]

    def kept_winner(self, card: Card) -> Card | None:
        """The hand's best card, if it is strong and outranks this one."""
        best = self.hand[0]
        return best if self.is_strong(best) and self.outranks(best, card) else None

    def by_promise(self) -> Hand:
        """The hand in the order in which a player counts on it: joker, high trumps, aces, low trumps and the rest."""

        def promise(card: Card) -> tuple[bool, bool]:
            high_trump = card.suit is self.trump and len(self.above(card)) < WEAK_TRUMP
            top_of_suit = not self.above(card) and len(self.hand) >= _BIG_HAND
            return high_trump, top_of_suit

        joker = (JOKER,) if JOKER in self.view.hand else ()
        return (*joker, *sorted(self.hand, key=promise, reverse=True))  # Ties keep the hand's order.

    def hopes_without(self, card: Card) -> Hand:
        """The other strong cards that should bring the tricks still needed, if there are enough of them."""
        wanted = need(self.view, self.view.seat)
        hopes = self.hopes_after(card)
        return hopes[:wanted] if 0 < wanted <= len(hopes) else ()

    def is_spare(self, card: Card) -> bool:
        """Whether the card could take a trick, while other cards should bring all those that are needed."""
        hopes = self.hopes_without(card)
        equals = [hope for hope in hopes if hope.suit is card.suit and not self.outranks(hope, card)]
        doubtful = [hope for hope in hopes if hope.suit is not self.trump and self.above(hope)]
        return bool(hopes and not equals and self.below(card)) and not (doubtful and self.is_strong(card))

    def kept_loser(self, card: Card, among: Hand) -> Card | None:
        """The weakest of some cards, if this one outranks it and it is easy to lose a trick with."""
        lows = [low for low in among if self.outranks(card, low) and len(self.above(low)) >= len(self.below(low))]
        return lows[-1] if lows and self.above(lows[-1]) else None

    def tops(self, card: Card) -> bool:
        """Whether the card would be the best on the table."""
        return tops_trick(self.view, card)

    def threats(self, card: Card) -> Hand:
        """The cards that could beat it later in this trick."""
        return tuple(other for other in self.out if other in self._to_come and other.beats(card, self.trump))

    def is_sure(self, card: Card) -> bool:
        """Whether the card takes this trick, whatever the others hold."""
        return self.tops(card) and not self.threats(card) and JOKER not in self._to_come

    def may_have(self, seat: int, suit: Suit | None) -> bool:
        return any(card.suit is suit for card in self._may_hold[seat])

    def anybody_may_have(self, suit: Suit | None) -> bool:
        return any(self.may_have(seat, suit) for seat in others(self.view))

    def shown_out_of(self, suit: Suit) -> list[int]:
        """The other seats that have shown to have no card of a suit."""
        return [seat for seat in others(self.view) if suit in voids(self.view)[seat]]

    def sure_trumps(self) -> int:
        """How many tricks the hand's trumps take however they are played: each higher card can beat only one."""
        table = self.trick.cards
        rivals = [card for card in (*self.out, *table) if card.suit is self.trump]
        beaten = 0
        for card in self.trumps:
            if len([rival for rival in rivals if rival.rank > card.rank]) > beaten:
                beaten += 1
        if self.joker_is_out or JOKER in table:
            beaten += 1
        return max(0, len(self.trumps) - beaten)

    def _must_win_without_trumping(self) -> bool:
        cards = self.view.legal_cards
        return all(card != JOKER and card.suit is not self.trump and self.is_sure(card) for card in cards)

    def goal(self) -> Goal:
        """Return what the player wants from the rest of the deal, judging by the cards and the bid alone."""
        view = self.view
        if not view.terms.has_bids:
            return Goal.MISERE if view.terms.tricks_cost else Goal.GOLDEN
        wanted = need(view, view.seat)
        if wanted < 0:
            return Goal.OVER
        if self.sure_trumps() > wanted or (self.sure_trumps() == wanted > 0 and self._must_win_without_trumping()):
            return Goal.BOUND_OVER
        if wanted == 0:
            return Goal.ENOUGH
        if wanted >= len(view.hand):
            can_win = JOKER in view.hand or any(map(self.tops, self.legal))
            return Goal.ALL if wanted == len(view.hand) and can_win else Goal.SHORT
        return Goal.COVERED if self.sure_trumps() == wanted else Goal.MORE

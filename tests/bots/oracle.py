"""What each of the coach's sentences claims, checked with the engine alone. It shares no code with the bots."""

from functools import cache, cached_property
from itertools import permutations

from kiosk.bots.advice import Goal, Idea
from kiosk.game import JOKER, SUITS, Call, Play, Rank


class Position:
    def __init__(self, view):
        self.view = view
        self.deal = view.deal
        self.trick = view.deal.trick
        self.trump = view.deal.trump
        self.hand = view.hand
        self.legal = view.legal_cards
        self.others = [seat for seat in view.deal.seats if seat != view.seat]
        self.claimed = sum(bid or 0 for bid in view.deal.bids)
        out_of_play = None if view.deal.turned_in_hand else view.deal.turned
        self.unseen = [card for card in view.deal.pack if card not in (*view.hand, *view.deal.plays, out_of_play)]
        self.may_hold = cache(self._may_hold)

    def _may_hold(self, seat):
        """The unseen cards that would have left every card played by the seat legal."""

        def fits(card):
            for trick in (*self.deal.tricks, self.trick):
                played = trick.card_of(seat)
                if played and trick.leader != seat:
                    lead = trick._replace(cards=trick.cards[:1], call=trick.call if trick.cards[0] == JOKER else None)
                    if played not in lead.legal_cards((played, card)):
                        return False
            return card != self.deal.turned or seat == self.deal.dealer

        return [card for card in self.unseen if fits(card)]

    @cached_property
    def out(self):
        return {card for seat in self.others for card in self.may_hold(seat)}

    def need(self, seat):
        return self.deal.bids[seat] - self.deal.taken[seat]

    def heads(self, card, call=None):
        return self.trick.after(card, call).winner == self.view.seat

    def beaters(self, card):
        """The cards with which a seat that is still to play could take the trick from this one."""
        trick = self.trick.after(card, None)
        later = [seat for seat in self.others if not trick.card_of(seat)]
        return {
            other
            for seat in later
            for other in self.may_hold(seat)
            if trick.after(other, Call(high=True) if other == JOKER else None).winner == trick.turn
        }

    def wins(self, card):
        return self.heads(card) and not self.beaters(card)

    def higher(self, card, among=None):
        return [other for other in among or self.out if other.suit is card.suit and other.rank > card.rank]

    def lower(self, card, among=None):
        return [other for other in among or self.out if other.suit is card.suit and other.rank < card.rank]

    def suit(self, suit):
        return [card for card in self.hand if card.suit is suit]

    def has(self, seat, suit):
        return any(card.suit is suit for card in self.may_hold(seat))

    def anybody_has(self, suit):
        return any(self.has(seat, suit) for seat in self.others)

    def stronger(self, card, other):
        if card == JOKER or (card.suit is self.trump) != (other.suit is self.trump):
            return card == JOKER or card.suit is self.trump
        return len(self.higher(card)) < len(self.higher(other))

    def keeps(self, why):
        return why.cards and all(card in self.hand and card != why.move.card for card in why.cards)

    def can_win(self):
        return any(self.heads(move.card, move.call) for move in self.view.legal_moves)

    def can_duck(self):
        return not all(self.heads(move.card, move.call) for move in self.view.legal_moves)

    def sure_tricks(self, cards):
        """The fewest tricks that the trumps and the joker among some cards take, however the rival cards fall."""
        trumps = [card for card in cards if card.suit is self.trump]
        rivals = [card for card in (*self.out, *self.trick.cards) if card.suit is self.trump or card == JOKER]
        rivals = sorted(rivals, reverse=True)[: len(trumps)]
        beaten = max(
            len([card for card, rival in zip(order, rivals, strict=True) if rival.rank > card.rank])
            for order in permutations(trumps, len(rivals))
        )
        return len(trumps) - beaten + cards.count(JOKER)

    def forced_side_tricks(self):
        """1 if this trick must be won, and without a trump."""
        return int(all(card != JOKER and card.suit is not self.trump and self.wins(card) for card in self.legal))

    def can_get_in(self, played):
        """Whether, after losing with one card, another can take a trick that a rival leads."""
        rest = [card for card in self.hand if card != played]
        if any(card == JOKER or card.suit is self.trump for card in rest):
            return True
        return any(card.beats(lead, self.trump) for card in rest for lead in self.out - {JOKER})

    def sure_trumps(self):
        return self.sure_tricks(self.suit(self.trump))


GOALS = {
    Goal.MORE: lambda at, need: need > 0,
    Goal.ALL: lambda at, need: need == len(at.hand) and at.can_win(),
    Goal.SHORT: lambda at, need: need > len(at.hand) or (need == len(at.hand) and not at.can_win()),
    Goal.COVERED: lambda at, need: at.sure_trumps() == need > 0,
    Goal.ENOUGH: lambda at, need: need == 0,
    Goal.BOUND_OVER: lambda at, need: at.sure_trumps() + at.forced_side_tricks() > need >= 0,
    Goal.OVER: lambda at, need: need < 0,
}


def goal_is_true(at, goal):
    if not at.view.terms.has_bids:
        return goal.value == at.deal.special.value
    return GOALS[goal](at, at.need(at.view.seat))


def _counts_on(at, why):
    """The cards are in the hand, one for each trick, and no card of their suits that is left out is higher."""
    rest = [card for card in at.hand if card not in why.cards]
    best = not any(at.higher(card, rest) for card in why.cards if rest)
    return len(set(why.cards) & set(at.hand)) == why.move.tricks and best


def _one_to_spare(at, why):
    return _counts_on(at, why._replace(cards=why.cards[:-1])) and why.cards[-1] in set(at.hand) - set(why.cards[:-1])


def _highest(at, why):
    return why.cards[0] in at.hand and all(card.rank <= why.cards[0].rank for card in at.hand)


def _hooked(at, why):
    return at.view.rules.hook and why.number not in at.view.legal_bids and at.claimed + why.number == at.deal.size


BIDS = {
    Idea.FAIR_SHARE: lambda at, why: not at.hand and abs(why.move.tricks - why.number / at.deal.players) < 1,
    Idea.BLIND_GUESS: lambda at, why: not at.hand,
    Idea.HOOKED: lambda at, why: _hooked(at, why) and _counts_on(at, why),
    Idea.SURE_TRICKS: lambda at, why: set(why.cards) <= set(at.hand) and at.sure_tricks(why.cards) == why.move.tricks,
    Idea.SURE_AND_MORE: lambda at, why: _counts_on(at, why) and at.sure_tricks(at.hand) == why.number < why.move.tricks,
    Idea.SCARCE_TRICKS: lambda at, why: (
        _counts_on(at, why) and why.number == at.claimed >= at.deal.size - why.move.tricks
    ),
    Idea.SPARE_TRICKS: lambda at, why: (
        _counts_on(at, why) and at.deal.bids.count(None) == 1 and why.number == at.deal.size - at.claimed > 0
    ),
    Idea.HIGH_TRUMP: lambda at, why: why.cards[0].suit is at.trump and len(at.higher(why.cards[0])) == why.number < 3,
    Idea.SHORT_SUIT: lambda at, why: _counts_on(at, why) and at.suit(at.trump) and not at.suit(why.suit),
    Idea.LONE_CARD: lambda at, why: (
        _counts_on(at, why) and at.suit(at.trump) and why.suit is not at.trump and len(at.suit(why.suit)) == 1
    ),
    Idea.LONG_TRUMPS: lambda at, why: set(why.cards) == set(at.suit(at.trump)) and len(why.cards) > why.move.tricks,
    Idea.FIRST_LEAD: lambda at, why: _counts_on(at, why) and at.deal.first == at.view.seat,
    Idea.CAUTIOUS: _one_to_spare,
    Idea.TWO_CHANCES: lambda at, why: why.move.tricks == 1 and _one_to_spare(at, why),
    Idea.BEST_CARDS: _counts_on,
    Idea.PASS_HOOKED: lambda at, why: _hooked(at, why) and why.cards[0] in at.hand,
    Idea.PASS_JOKER: lambda at, why: JOKER in at.hand,
    Idea.PASS_LOW_CARDS: lambda at, why: _highest(at, why) and why.cards[0].rank < Rank.KING,
    Idea.PASS_NO_TRUMPS: lambda at, why: _highest(at, why) and at.trump and not at.suit(at.trump),
    Idea.PASS_SCARCE: lambda at, why: why.number == at.claimed >= at.deal.size and why.cards[0] in at.hand,
    Idea.PASS_WEAK_TRUMP: lambda at, why: (
        why.cards[0] == max(at.suit(at.trump)) and len(at.higher(why.cards[0], at.unseen)) == why.number > 2
    ),
    Idea.PASS_NOT_LED: lambda at, why: why.cards[0].suit is why.suit is not at.trump and at.deal.first != at.view.seat,
    Idea.PASS_TRUMPED: lambda at, why: at.trump and not at.suit(at.trump) and why.cards[0] in at.hand,
    Idea.PASS_GUARDED: lambda at, why: why.cards[1] in at.lower(why.cards[0], at.hand) and at.higher(why.cards[1]),
    Idea.PASS_IS_CHEAP: lambda at, why: (
        why.cards[0] in at.hand and (why.cards[0].suit is not at.trump or at.sure_trumps() == 0)
    ),
}


def _saves_better(at, card, why):
    return at.keeps(why) and at.stronger(why.cards[0], card)


def _keeps_worse(at, card, why):
    return at.keeps(why) and at.stronger(card, why.cards[0])


def _hopes(at, why):
    strong = all(card.suit is at.trump or len(at.higher(card)) < 2 for card in why.cards)
    return at.keeps(why) and strong and at.can_get_in(why.move.card)


def _discards(at, card):
    return at.trick.cards and card.suit not in (at.trick.led, at.trump)


def _last_of_suit(at, card, why):
    return at.suit(why.suit) == [card]


def _draws(at, card):
    return not at.trick.cards and card.suit is at.trump and at.anybody_has(at.trump)


def _must_trump(at, card, why):
    return card.suit is why.suit and not at.has(why.seat, why.suit) and at.has(why.seat, at.trump)


def _top(at, card, why):
    return card.suit is why.suit and at.heads(card) and not at.higher(card)


def _on_table(at, why):
    return at.trick.card_of(at.trick.winner) == why.cards[0]


def _sets_up(at, card, why):
    """One card stands over the card to be set up, which can then be played and is not bound to be trumped."""
    second, top = why.cards
    followers = at.higher(second) + at.lower(second)
    can_all_follow = len(followers) > len(at.others) and all(at.has(seat, card.suit) for seat in at.others)
    holds = card.suit is at.trump or not at.anybody_has(at.trump) or can_all_follow
    return second in at.hand and at.higher(second) == [top] and top in at.higher(card) and holds and at.can_get_in(card)


def _may_be_undealt(at, card):
    return card != at.deal.turned and len(at.out) > sum(at.deal.cards_left(seat) for seat in at.others)


def _can_never_win(at, card):
    return card != JOKER and card.suit is not at.trump and not at.lower(card) and JOKER not in at.out


CARDS = {
    Idea.SURE_WIN: lambda at, card, why: at.wins(card),
    Idea.CASH_SURE: lambda at, card, why: at.wins(card) and not at.trick.cards,
    Idea.ONLY_JOKER_BEATS: lambda at, card, why: at.heads(card) and at.beaters(card) == {JOKER},
    Idea.WIN_CHEAPLY: lambda at, card, why: at.wins(card) and _saves_better(at, card, why),
    Idea.WIN_HIGH: lambda at, card, why: at.heads(card) and at.beaters(card) <= {JOKER} and _keeps_worse(at, card, why),
    Idea.PLAY_HIGH: lambda at, card, why: (
        at.keeps(why) and at.heads(card) and at.beaters(card) < at.beaters(*why.cards)
    ),
    Idea.TRY_CHEAPLY: lambda at, card, why: at.heads(card) and _saves_better(at, card, why),
    Idea.TRUMP_IT: lambda at, card, why: card.suit is at.trump and why.suit is at.trick.led and not at.suit(why.suit),
    Idea.TOP_OF_SUIT: _top,
    Idea.CASH: lambda at, card, why: _top(at, card, why) and all(at.has(seat, why.suit) for seat in at.others),
    Idea.RUN_SUIT: lambda at, card, why: not at.trump and _top(at, card, why) and len(at.suit(why.suit)) > 1,
    Idea.TRY: lambda at, card, why: at.beaters(card) and not any(at.stronger(other, card) for other in at.hand),
    Idea.GO_OVER: lambda at, card, why: at.heads(card) and _on_table(at, why) and at.beaters(card),
    Idea.WIN_FIRST: lambda at, card, why: at.heads(card) and _keeps_worse(at, card, why),
    Idea.DRAW_TRUMPS: lambda at, card, why: _draws(at, card) and not at.higher(card),
    Idea.CLEAR_THE_WAY: lambda at, card, why: (
        _draws(at, card)
        and not at.higher(card)
        and at.keeps(why)
        and (why.cards[0].suit is at.trump or not at.higher(*why.cards))
    ),
    Idea.TRY_FIRST: lambda at, card, why: (
        len(at.higher(card)) < 2 and _saves_better(at, card, why) and at.need(at.view.seat) == 1
    ),
    Idea.ONE_ABOVE: lambda at, card, why: at.higher(card) == [*why.cards] and _may_be_undealt(at, *why.cards),
    Idea.LONG_SHOT: lambda at, card, why: (
        not at.can_win()
        and at.keeps(why)
        and at.can_get_in(card)
        and not any(at.stronger(other, *why.cards) for other in at.hand if other != card)
    ),
    Idea.DANGER_LEFT: lambda at, card, why: (
        not at.heads(card) and at.keeps(why) and why.cards[0] not in at.legal and not _can_never_win(at, *why.cards)
    ),
    Idea.OUT_OF_REACH: lambda at, card, why: (
        not at.heads(card)
        and not at.anybody_has(why.suit)
        and all(other.suit is why.suit and _can_never_win(at, other) for other in at.hand if other != card)
    ),
    Idea.LEAD_TO_DENY: lambda at, card, why: (
        not at.higher(card) and at.need(why.seat) == why.number > 0 and at.need(at.view.seat) == 0
    ),
    Idea.JOKER_COVERS: lambda at, card, why: JOKER in at.hand and at.need(at.view.seat) == 1 and not at.wins(card),
    Idea.CANNOT_WIN: lambda at, card, why: not at.can_win(),
    Idea.GIVE_CHEAPLY: lambda at, card, why: not at.can_win() and _saves_better(at, card, why),
    Idea.LOST_ANYWAY: lambda at, card, why: not at.can_win() and _hopes(at, why),
    Idea.WAIT: lambda at, card, why: not at.heads(card) and _saves_better(at, card, why),
    Idea.RELY: lambda at, card, why: not at.heads(card) and at.can_win() and _hopes(at, why),
    Idea.DEAD_SUIT: lambda at, card, why: _discards(at, card) and not at.anybody_has(why.suit),
    Idea.KEEP_GUARD: lambda at, card, why: (
        card.suit is not why.cards[0].suit and len(at.lower(*why.cards, at.hand)) >= len(at.higher(*why.cards)) > 0
    ),
    Idea.DRIVE_OUT: _sets_up,
    Idea.SPEND_TRUMP: lambda at, card, why: _draws(at, card) and _hopes(at, why),
    Idea.EMPTY_SUIT: lambda at, card, why: (
        _last_of_suit(at, card, why) and card.suit is not at.trump and at.suit(at.trump) and at.anybody_has(why.suit)
    ),
    Idea.LONG_SUIT: lambda at, card, why: (
        not at.trump
        and at.can_get_in(card)
        and len(at.suit(card.suit)) == why.number == max(len(at.suit(suit)) for suit in SUITS)
    ),
    Idea.FORCE_TRUMP: _must_trump,
    Idea.HOPE_FOR_TRUMP: _must_trump,
    Idea.GIVE_UP_LEAD: lambda at, card, why: at.beaters(card) and _saves_better(at, card, why),
    Idea.DUCK: lambda at, card, why: not at.heads(card) and why.cards[0] in at.legal and at.heads(*why.cards),
    Idea.STAY_UNDER: lambda at, card, why: not at.heads(card, why.move.call),
    Idea.SAFE_HOME: lambda at, card, why: (
        not at.heads(card) and all(_can_never_win(at, other) for other in at.hand if other != card)
    ),
    Idea.SHED_UNDER: lambda at, card, why: not at.heads(card) and _on_table(at, why),
    Idea.SHED_SPARE: lambda at, card, why: (
        _hopes(at, why) and len(why.cards) == at.need(at.view.seat) and at.lower(card) and not at.wins(card)
    ),
    Idea.DISCARD: lambda at, card, why: _discards(at, card) and at.lower(card),
    Idea.DISCARD_LAST: lambda at, card, why: _discards(at, card) and _last_of_suit(at, card, why),
    Idea.MUST_WIN: lambda at, card, why: JOKER not in at.legal and all(map(at.wins, at.legal)),
    Idea.TAKE_IT_NOW: lambda at, card, why: at.sure_tricks([card]) == 1 and _keeps_worse(at, card, why),
    Idea.CANNOT_DUCK: lambda at, card, why: not at.can_duck(),
    Idea.HOPE_TO_LOSE: lambda at, card, why: not at.can_duck() and at.beaters(card),
    Idea.KEEP_LOW_CARD: lambda at, card, why: _keeps_worse(at, card, why) and at.higher(*why.cards),
    Idea.LEAD_LOWEST: lambda at, card, why: card.suit is why.suit and at.higher(card) and not at.lower(card),
    Idea.LEAD_LOW: lambda at, card, why: len(at.higher(card, at.unseen)) > len(at.lower(card, at.unseen)),
    Idea.LEAD_LAST: lambda at, card, why: _last_of_suit(at, card, why) and not at.suit(at.trump),
    Idea.SHED_EARLY: lambda at, card, why: why.cards[0] in at.beaters(card),
    Idea.PUT_OVER: lambda at, card, why: not at.heads(card) and why.seat == at.trick.winner and at.need(why.seat) == 0,
    Idea.LEAD_TO_PUT_OVER: lambda at, card, why: at.need(why.seat) == 0 and at.beaters(card) & {*at.may_hold(why.seat)},
    Idea.TAKE_AWAY: lambda at, card, why: at.heads(card) and why.seat == at.trick.winner and at.need(why.seat) > 0,
    Idea.PULL_THEIR_TRUMPS: lambda at, card, why: (
        _draws(at, card)
        and not at.higher(card)
        and at.has(why.seat, at.trump)
        and [seat for seat in at.others if at.need(seat) > 0] == [why.seat]
    ),
    Idea.KEEP_JOKER: lambda at, card, why: card != JOKER and JOKER in at.hand,
    Idea.JOKER_TAKES: lambda at, card, why: (
        why.move.call == Call(True) and not any(at.wins(other) for other in at.legal if other != JOKER)
    ),
    Idea.JOKER_SAVES: lambda at, card, why: why.move.call == Call(True) and at.keeps(why),
    Idea.JOKER_DUCKS: lambda at, card, why: (
        why.move.call == Call(False) and all(at.heads(other) for other in at.legal if other != JOKER)
    ),
    Idea.JOKER_WAITS: lambda at, card, why: why.move.call == Call(False) and at.keeps(why),
    Idea.JOKER_CLEARS: lambda at, card, why: (
        why.move.call == Call(True, why.suit) and why.cards[0] in at.suit(why.suit) and at.higher(*why.cards)
    ),
    Idea.JOKER_DRAWS: lambda at, card, why: why.move.call == Call(True, at.trump) and at.anybody_has(why.suit),
    Idea.JOKER_LEADS: lambda at, card, why: why.move.call == Call(True, why.suit),
    Idea.JOKER_EXITS: lambda at, card, why: why.move.call == Call(False, why.suit) and at.anybody_has(why.suit),
}


def is_true(at, why):
    if isinstance(why.move, Play):
        return bool(CARDS[why.idea](at, why.move.card, why))
    is_for_this_bid = at.deal.cards_hidden or (why.move.tricks == 0) == why.idea.startswith("pass")
    return is_for_this_bid and bool(BIDS[why.idea](at, why))

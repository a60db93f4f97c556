"""What the coach calls certain, against a brute force that shares no code with the bots or the engine's rules."""

from itertools import combinations, product
from random import Random

import pytest

from kiosk.bots.certainty import is_certain
from kiosk.game import Bid, Card, Game, Play, Rules, Special, Terms
from tests.bots.positions import cards, choices, reshuffled

RANKS = "9TJQKA"
PACK = {rank + suit for rank in RANKS for suit in "CDHS"}


def allowed(hand, table, trump):
    for suit in (table[0][1], trump) if table else ():
        if of_suit := {card for card in hand if card[1] == suit}:
            return of_suit
    return hand


def winner(leader, table, trump):
    best = max(table, key=lambda card: (card[1] == trump, card[1] == table[0][1], RANKS.index(card[0])))
    return (leader + table.index(best)) % 3


def without(hands, seat, card):
    return tuple(hand - {card} if holder == seat else hand for holder, hand in enumerate(hands))


def every_world(view, trump):
    """Each way in which the hands may lie now, such that all the cards played so far were allowed."""
    plays = [(move.seat, str(move.card)) for move in view.deal.moves if isinstance(move, Play)]
    own = frozenset(map(str, view.hand))
    out = sorted(PACK - own - {card for _, card in plays})

    def holdings(seat):
        played = {card for player, card in plays if player == seat}
        for held in map(frozenset, combinations(out, view.deal.size - len(played))):
            hand = held | played
            for index, (player, card) in enumerate(plays):
                table = [card for _, card in plays[index - index % 3 : index]]
                if player == seat and card not in allowed(hand, table, trump):
                    break
                hand = hand - {card}
            else:
                yield held

    by_seat = [[own] if seat == view.seat else list(holdings(seat)) for seat in range(3)]
    return [hands for hands in product(*by_seat) if not any(a & b for a, b in combinations(hands, 2))]


def must_end_with(view, worlds, move, seat, counts, trump, with_care):
    def holds(worlds, leader, table, taken, only=None):
        if len(table) == 3:
            leader = winner(leader, table, trump)
            return holds(worlds, leader, [], taken + (leader == seat))
        turn = (leader + len(table)) % 3
        if not worlds[0][turn]:
            return taken in counts
        by_card = {}
        for hands in worlds:
            for card in [only] if only else allowed(hands[turn], table, trump):
                by_card.setdefault(card, []).append(without(hands, turn, card))
        enough = any if with_care and turn == view.seat else all
        return enough(holds(onward, leader, [*table, card], taken) for card, onward in by_card.items())

    trick = view.deal.trick
    first_card = str(move.card) if isinstance(move, Play) else None
    return holds(worlds, trick.leader, list(map(str, trick.cards)), view.deal.taken[seat], first_card)


def late_views(terms, tricks_left, deals):
    for seed in range(deals):
        dice = Random(seed)
        game = Game.shuffled(Rules(chosen_deals=(terms,)), dice)
        while not game.over:
            view = game.view(game.turn)
            if 0 < len(view.hand) <= tricks_left:
                yield view
            game = game.after(dice.choice(view.legal_moves))


@pytest.mark.parametrize(("size", "tricks_left", "deals"), [(8, 3, 8), (7, 2, 4), (1, 1, 2)])
@pytest.mark.parametrize("kind", ["ordinary", "blind", *Special])
def test_an_ending_is_called_certain_exactly_when_it_is(kind, size, tricks_left, deals):
    terms = Terms(size, blind=kind == "blind", special=kind if isinstance(kind, Special) else None)
    trump = None if kind == "no-trump" else "D"
    verdicts = set()
    for view in late_views(terms, tricks_left, deals):
        worlds = every_world(view, trump)
        for move, seat, more, with_care in product(view.legal_moves, range(3), range(3), (False, True)):
            counts = frozenset([view.deal.taken[seat] + more])
            truth = must_end_with(view, worlds, move, seat, counts, trump, with_care)
            assert is_certain(view, move, seat, counts, with_care) == truth, (view, move, seat, counts, with_care)
            verdicts.add(truth)
    assert verdicts == {False, True}


@pytest.mark.parametrize(("special", "certain"), [(None, True), (Special.NO_TRUMP, False)])
def test_the_top_diamonds_are_two_sure_tricks_only_as_trumps(special, certain):
    hands = [cards("QH 9C TC"), cards("KD AD JS"), cards("9H TH AS")]
    game = Game.start(Rules(chosen_deals=(Terms(3, special=special),)), 0, [hands])
    game = game.replayed([Bid(0, 0), Bid(1, 2), Bid(2, 0), Play(0, Card.parse("QH"))])
    assert is_certain(game.view(1), Play(1, Card.parse("KD")), 1, frozenset([2, 3])) == certain


def test_what_is_proved_comes_true_with_any_hidden_cards_and_any_play():
    dice, proofs = Random(0), 0
    for game in (game for game in choices(2, Rules(short=True)) if not game.deal.bidding):
        view = game.view(game.turn)
        move, seat = dice.choice(view.legal_moves), dice.choice((view.seat, view.seat, game.deal.first))
        for count in range(game.deal.taken[seat], game.deal.taken[seat] + len(view.hand) + 1):
            if is_certain(view, move, seat, frozenset(range(game.deal.size + 1)) - {count}):
                proofs += 1
                for _ in range(4):
                    ending = reshuffled(game, dice).after(move)
                    while not (deal := ending.deals[game.deal.number - 1]).over:
                        ending = ending.after(dice.choice(ending.view(ending.turn).legal_moves))
                    assert deal.taken[seat] != count
    assert proofs > 15

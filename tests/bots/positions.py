"""Games and positions for the bots' tests."""

from functools import cache
from random import Random

from kiosk.bots import choose
from kiosk.bots.knowledge import may_hold, others, unseen
from kiosk.game import BACKYARD, CLASSIC, Card, Game, Level, SeatView, Terms, in_deck_order, with_item
from tests.game.helpers import deal_of


def cards(codes):
    return tuple(Card.parse(code) for code in codes.split())


def view_of(hand, bids=(None, None, None), plays="", *, size=None, first=0, rules=CLASSIC, blind=False):
    """The view of whoever is to move."""
    size = size or len(cards(hand)) + len(cards(plays)) // 3
    deal = deal_of(rules.blind_deal if blind else size, Terms(size, blind), first, bids, cards(plays))
    return SeatView(deal.turn, rules, deal, in_deck_order(cards(hand)), (0, 0, 0))


@cache
def positions(seed, rules=None, level=Level.NOVICE):
    """Every state of one game, the finished one last. A level of None moves at random."""
    dice = Random(seed)
    states = [Game.shuffled(rules or (CLASSIC, BACKYARD)[seed % 2], dice)]
    while not (game := states[-1]).over:
        view = game.view(game.turn)
        states.append(game.after(choose(view, level, seed) if level else dice.choice(view.legal_moves)))
    return tuple(states)


def choices(seed, rules=None, level=Level.NOVICE):
    """The states in which the mover has more than one move."""
    return [game for game in positions(seed, rules, level)[:-1] if len(game.view(game.turn).legal_moves) > 1]


def reshuffled(game, dice):
    """The same moves, but every card that the mover cannot see lies elsewhere, in later deals too."""
    view, number = game.view(game.turn), game.deal.number
    hands = list(Game.shuffled(game.rules, dice).hands)
    hands[: number - 1] = game.hands[: number - 1]
    if not game.deal.cards_hidden:
        hands[number - 1] = _dealt_again(game, view, dice)
    return game._replace(hands=tuple(hands))


def _dealt_again(game, view, dice):
    allowed = {seat: set(may_hold(view, seat)) for seat in others(view)}
    while True:
        stock, hands = list(unseen(view)), game.hands[game.deal.number - 1]
        for seat in sorted(allowed, key=lambda seat: len(allowed[seat])):
            possible = [card for card in stock if card in allowed[seat]]
            if len(possible) < game.deal.cards_left(seat):
                break
            held = dice.sample(possible, game.deal.cards_left(seat))
            stock = [card for card in stock if card not in held]
            hands = with_item(hands, seat, in_deck_order([*held, *game.deal.played_by(seat)]))
        else:
            return hands

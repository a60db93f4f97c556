from random import Random

from kiosk.game import CLASSIC, TRADITIONAL, Bid, Card, Deal, Game, Play, Rules, Sheet, Tally, Terms


def cards(text):
    return tuple(Card.parse(code) for code in text.split())


def at_deal(*hands, first=0, rules=CLASSIC, number=None):
    """A game that has reached the deal with these hands, waiting for its first bid."""
    dealt = [cards(hand) for hand in hands]
    number = number or len(dealt[0])
    every = list(Game.shuffled(rules, Random(0)).hands)
    every[number - 1] = dealt
    game = Game.start(rules, (first - number + 1) % rules.players, every)
    while game.deal.number < number:
        game = game.after(game.view(game.turn).legal_moves[0])
    return game


def traditional_deal(*hands, turned="9H", terms=None):
    """A traditional game of one deal with these four hands, in which seat 0 bids first."""
    dealt = [cards(hand) for hand in hands]
    rules = TRADITIONAL._replace(hook=False, chosen_deals=(terms or Terms(len(dealt[0])),))
    return Game.start(rules, 0, [dealt], [turned and Card.parse(turned)])


def deal_of(number, terms, first, bids=CLASSIC.no_bids, plays=()):
    """A deal on these terms, with the classic seats and pack."""
    return Deal.start(Rules(chosen_deals=(terms,)), 1, first, None)._replace(number=number, bids=bids, plays=plays)


def events_of(game, move):
    return tuple(event for event, _ in game.steps(move))


def bid(game, *tricks):
    for count in tricks:
        game = game.after(Bid(game.turn, count))
    return game


def play(game, text):
    for code in text.split():
        game = game.after(Play.parse(game.turn, code))
    return game


def random_game(seed, rules=CLASSIC):
    """Every state of a game of random legal moves, the finished one last."""
    random = Random(seed)
    states = [Game.shuffled(rules, random)]
    while not states[-1].over:
        game = states[-1]
        states.append(game.after(random.choice(game.view(game.turn).legal_moves)))
    return states


def random_tally(seed, rules):
    """Every state of a game with real cards, the finished one last."""
    random = Random(seed)
    states = [Tally(Sheet(rules, seed % rules.players))]
    while not (tally := states[-1]).over:
        if tally.bidder is None:
            winners = random.choices(rules.seats, k=tally.size)
            states.append(tally.with_tricks(tuple(map(winners.count, rules.seats))))
        else:
            states.append(tally.with_bid(random.choice(rules.legal_bids(tally.size, tally.bids)[:4])))
    return states

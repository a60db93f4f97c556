"""Prints the coach's hints for random positions, for a reader to judge, or counts how varied they are.

python -m tools.hints --seed 7 --count 40
python -m tools.hints --seed 7 --count 400 --figures
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from kiosk.bots import choose, use_one_thread
from kiosk.bots.advice import Hint, Idea
from kiosk.game import CLASSIC, HOUSE_RULES, SUITS, TRADITIONAL, Bid, Card, Game, Level, Play, Rules, SeatView, Trick
from kiosk.i18n import LANGUAGES, set_language
from kiosk.text.coach import in_full, move_name, with_chance

GAMES = (CLASSIC, TRADITIONAL, Rules.from_names(set(HOUSE_RULES) - {"short"}, CLASSIC.players))
# A hint with one of these ideas is a shrug: it gives no reason that is particular to the position.
SHRUGS = (Idea.ALL_ALIKE, Idea.BEST_ON_AVERAGE)
_FROM_A_GAME = 7
_NAMES = ("Owl", "Raven", "Wolf", "Fox")
_RULES = """\
Cards rise 6 7 8 9 10 J Q K A. Follow suit; without it you must trump; with neither, play anything. Nobody has to beat
the trick. An exact bid scores 10 a trick, going over scores 1 a trick, and each trick short costs 10. A made bid of 0
scores 0, or 5 with a paid pass. What counts is the lead over the others, so their failures help you. Undealt cards stay
hidden. The hook: the last bidder may not make the bids add up to the tricks. Misere: no bids, -10 a trick. Golden: no
bids, +20 a trick. The game for three has 24 cards, 9 to A. The game for four has 36, with a joker for the 7 of spades.
The joker may be played at any turn: high takes the trick, low loses it. Led high in a suit, it wins, and the others
must play their highest of that suit, or else trump. Led low in a suit, it is that suit's lowest card.
"""


def positions(seed: str) -> Iterator[SeatView]:
    """Yield positions with a choice for ever, a few from each of many games between `steady` and `expert`."""
    dice = Random(seed)
    for rules in cycle(GAMES):
        game = Game.shuffled(rules, dice)
        levels = [dice.choice((Level.STEADY, Level.EXPERT)) for _ in rules.seats]
        choices = []
        while game.turn is not None:
            view = game.view(game.turn)
            if len(view.legal_moves) > 1:
                choices.append(view)
            game = game.after(choose(view, levels[view.seat], 0))
        yield from dice.sample(choices, _FROM_A_GAME)


def described(view: SeatView, hint: Hint) -> str:
    """Return the position in plain words, and then the hint as the box words it."""
    deal = view.deal
    names = ["You" if seat == view.seat else _NAMES[seat] for seat in deal.seats]
    order = [(deal.first + step) % deal.players for step in deal.seats]
    lines = [_terms(view, names), f"Clockwise from the first to bid and lead: {', '.join(names[s] for s in order)}."]
    if bids := [f"{names[move.seat]} {move.tricks}" for move in deal.moves if isinstance(move, Bid)]:
        lines.append(f"Bids: {', '.join(bids)}.")
    for number, trick in enumerate(deal.tricks, 1):
        lines.append(f"Trick {number}: {_plays(trick, names)}; taken by {names[trick.winner]}.")
    if deal.tricks:
        lines.append(f"Tricks taken: {', '.join(f'{names[seat]} {deal.taken[seat]}' for seat in order)}.")
    lines.append(f"Your hand: {_cards(view.hand) or 'not seen yet'}.")
    if deal.bidding:
        lines.append(f"You are to bid, and may bid {', '.join(map(str, view.legal_bids))}.")
    elif deal.trick.cards:
        lines.append(f"On the table: {_plays(deal.trick, names)}. You may play: {_cards(view.legal_cards)}.")
    else:
        lines.append("You are to lead.")
    return "\n".join([*lines, f"ADVISED: {move_name(hint.move)}", f"HINT: {with_chance(hint, names)}"])


def _terms(view: SeatView, names: Sequence[str]) -> str:
    deal = view.deal
    parts = [f"{deal.players} players", f"hands of {deal.size}"]
    parts.append(f"{deal.trump.name.lower()} are trumps" if deal.trump else "no trumps")
    if deal.turned:
        where = f"in the hand of the dealer, {names[deal.dealer]}" if deal.turned_in_hand else "out of play"
        parts.append(f"{_cards([deal.turned])} was turned ({where})")
    if not deal.terms.has_bids:
        return ", ".join([*parts, f"{deal.special} deal."])
    switches = {"blind bids": deal.blind, "paid pass": view.rules.paid_pass, "hook": view.rules.hook}
    return ", ".join([*parts, *(name for name, on in switches.items() if on)]) + "."


def _cards(cards: Sequence[Card]) -> str:
    symbols = dict(zip(SUITS, "♣♦♥♠", strict=True))
    return " ".join(
        str(card)[0].replace("T", "10") + symbols[card.suit] if card.suit in symbols else "joker" for card in cards
    )


def _plays(trick: Trick, names: Sequence[str]) -> str:
    def shown(play: Play) -> str:
        return f"({move_name(play)})" if play.call else _cards([play.card])

    return ", ".join(f"{names[play.seat]} {shown(play)}" for play in trick.plays)


def figures(hints: Sequence[Hint]) -> str:
    """Report how many hints give no particular reason, how many name both close moves, and the commonest ideas."""
    ideas = Counter(hint.why.idea for hint in hints)
    equal = [hint for hint in hints if hint.close and hint.close.idea is Idea.ALL_ALIKE]
    close = [hint for hint in hints if hint.close and hint not in equal]
    both = [hint for hint in close if in_full(hint, _NAMES) != in_full(hint._replace(close=None), _NAMES)]
    return "\n".join(
        [
            f"{len(hints)} hints, {len(ideas)} ideas",
            f"shrugs: {sum(ideas[idea] for idea in SHRUGS) / len(hints):.1%}",
            f"with all the playable cards equal: {len(equal) / len(hints):.1%}",
            f"close calls: {len(close)}, with both moves named: {len(both)}",
            *(f"{count / len(hints):6.1%} {idea}" for idea, count in ideas.most_common(8)),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", required=True, help="any text")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the hints")
    parser.add_argument("--figures", action="store_true", help="count the hints instead of printing them")
    options = parser.parse_args()
    set_language(options.language)
    use_one_thread()
    from kiosk.bots.trained import Trained, shipped_network  # It loads numpy.

    network = shipped_network()
    if network is None:
        raise SystemExit("The network's file is damaged.")
    views = list(islice(positions(options.seed), options.count))
    hints = [Trained(network).hint(view) for view in views]
    if options.figures:
        print(figures(hints))
        return
    print(_RULES)
    for number, (view, hint) in enumerate(zip(views, hints, strict=True), 1):
        print(f"--- {number} ---\n{described(view, hint)}\n")


if __name__ == "__main__":
    main()

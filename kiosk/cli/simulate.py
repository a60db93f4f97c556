"""Let computer players play whole games, and print each score sheet or game record."""

import argparse
import json
import random

from kiosk.bots import choose
from kiosk.cli.common import add_data_option, positive
from kiosk.cli.saved import make_safe, open_store, warn_of_missing
from kiosk.cli.sheets import sheet_text
from kiosk.game import CLASSIC, HOUSE_RULES, Game, Level, Mark, Match, Player, Rules
from kiosk.game.record import match_record
from kiosk.storage import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=positive, default=1, metavar="N", help="how many to play (default: 1)")
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same games")
    parser.add_argument(
        "--levels",
        type=_levels,
        default="steady",
        metavar="A,B,C",
        help=f"by seat, or one for all: {', '.join(Level)} (default: steady)",
    )
    parser.add_argument(
        "--rule", action="append", choices=HOUSE_RULES, default=[], help="a house rule; may be repeated"
    )
    parser.add_argument("--json", action="store_true", help="print game records, one a line")
    add_data_option(parser, "save every move there; without it nothing is saved")


def _levels(text: str) -> tuple[Level, ...]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) not in (1, CLASSIC.players) or not set(names) <= set(Level):
        raise argparse.ArgumentTypeError(f"{text!r:.60} is not one level or three; choose from {', '.join(Level)}")
    return tuple(Level(names[seat % len(names)]) for seat in CLASSIC.seats)


def run(options: argparse.Namespace) -> int:
    with open_store(options.data_dir, simulating=True) as store:
        warn_of_missing(store.missing)
        # Counting on from the games already there keeps a second run with the same seed from repeating the first.
        for number in range(store.count + 1, store.count + 1 + options.games):
            match = _played_out(store.current or _new_match(options, number), store)
            text = json.dumps(match_record(match)) if options.json else sheet_text(match, f"Game {number}") + "\n"
            print(text + "\n", end="", flush=True)  # In one write, so that a cut cannot split the line.
    return 0


def _new_match(options: argparse.Namespace, number: int) -> Match:
    rules = Rules.from_names(options.rule, CLASSIC.players)
    if options.seed is None:
        shuffler: random.Random = random.SystemRandom()
        namer = shuffler
    else:
        shuffler = random.Random(f"{options.seed} {number}")
        namer = random.Random(f"{options.seed} {number} {','.join((*options.levels, *rules.names))}")
    players = tuple(Player(level=level) for level in options.levels)
    return Match.of(f"{namer.getrandbits(64):016x}", players, Game.shuffled(rules, shuffler)).marked(Mark.SIMULATED)


def _played_out(match: Match, store: Store) -> Match:
    game = match.game
    assert isinstance(game, Game)  # Only this command puts games on its table.
    seed = int(match.id, 16) >> 16
    while True:
        if store.folder:
            store.save(match._replace(game=game))
            make_safe(store)
        if game.turn is None:
            return match._replace(game=game)
        level = match.players[game.turn].level or Level.STEADY
        game = game.after(choose(game.view(game.turn), level, seed + game.revision))

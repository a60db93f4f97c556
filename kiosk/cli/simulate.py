"""Let computer players play whole games, and print each score sheet or game record."""

import argparse
import json
import os
import random

from kiosk.bots import choose
from kiosk.cli.common import CommandError, add_data_option, add_rules_options, chosen_rules, positive
from kiosk.cli.printing import sheet_text
from kiosk.cli.saved import make_safe, open_store, warn_of_missing
from kiosk.game import Game, Level, Mark, Match, Player, Rules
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
    add_rules_options(parser)
    parser.add_argument("--json", action="store_true", help="print game records, one a line")
    add_data_option(parser, "save every move there; without it nothing is saved")


def _levels(text: str) -> tuple[Level, ...]:
    names = [name.strip().lower() for name in text.split(",")]
    if not set(names) <= set(Level):
        raise argparse.ArgumentTypeError(f"{text!r:.60} is not a list of levels; choose from {', '.join(Level)}")
    return tuple(map(Level, names))


def _seated(levels: tuple[Level, ...], rules: Rules) -> tuple[Level, ...]:
    """Return the level of each seat."""
    if len(levels) == 1:
        return levels * rules.players
    if len(levels) != rules.players:
        raise CommandError(f"--levels needs one level, or {rules.players} for the seats of this game.")
    return levels


def run(options: argparse.Namespace) -> int:
    rules = chosen_rules(options.game, options.rule)
    levels = _seated(options.levels, rules)
    with open_store(options.data_dir, simulating=True) as store:
        warn_of_missing(store.results.missing)
        # Counting on from the games already there keeps a second run with the same seed from repeating the first.
        for number in range(store.results.count + 1, store.results.count + 1 + options.games):
            match = _played_out(store.games.current or _new_match(rules, levels, options.seed, number), store)
            text = json.dumps(match_record(match)) if options.json else sheet_text(match, f"Game {number}") + "\n"
            print(text + "\n", end="", flush=True)  # In one write, so that a cut cannot split the line.
    return 0


def _new_match(rules: Rules, levels: tuple[Level, ...], seed: str | None, number: int) -> Match:
    if seed is None:
        shuffler: random.Random = random.SystemRandom()
        id_source = shuffler
    else:
        shuffler = random.Random(os.fsencode(f"{seed} {number}"))  # A command line need not be valid UTF-8.
        id_source = random.Random(os.fsencode(f"{seed} {number} {','.join((*levels, *rules.names))}"))
    players = tuple(Player(level=level) for level in levels)
    return Match.of(f"{id_source.getrandbits(64):016x}", players, Game.shuffled(rules, shuffler)).marked(Mark.SIMULATED)


def _played_out(match: Match, store: Store) -> Match:
    """Play the match to its end, and save every move if the store has a folder."""
    game = match.game
    assert isinstance(game, Game)  # Only this command puts games on its table.
    seed = int(match.id, 16) >> 16
    while True:
        if store.folder:
            store.games.save(match._replace(game=game))
            make_safe(store)
        if game.turn is None:
            return match._replace(game=game)
        level = match.players[game.turn].level or Level.STEADY
        game = game.after(choose(game.view(game.turn), level, seed + game.revision))

"""Plays each level against copies of the level below, or one chosen level against another.

A round has one game for each seat, all with the same cards, and the candidate sits in each seat once.
Equal players score 0.
"""

import argparse
import json
import sys
from functools import partial
from itertools import pairwise
from math import isfinite

from kiosk.bots import arena, choose, seed_from
from kiosk.cli.bot import require_network
from kiosk.cli.common import CommandError, add_rules_options, chosen_rules, positive
from kiosk.game import Level, Rules, Special

_HOW_MANY = {2: "two", 3: "three"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("--candidate", choices=levels, help="the level to measure; it needs --opponent")
    parser.add_argument("--opponent", choices=levels, help="the level of the other seats")
    parser.add_argument(
        "--rounds", type=positive, default=10, metavar="N", help="100 give a margin near 10 (default 10)"
    )
    parser.add_argument("--seed", default="0", help="any text; the same seed repeats the games")
    add_rules_options(parser)
    parser.add_argument(
        "--only", choices=[kind.value for kind in Special], help="a game is only the deals of one special kind"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line for each pairing")


def run(options: argparse.Namespace) -> int:
    if (options.candidate is None) != (options.opponent is None):
        raise CommandError("give both --candidate and --opponent, or neither for the whole ladder.")
    pairings = [(higher, lower) for lower, higher in pairwise(Level)]
    if options.candidate:
        pairings = [(Level(options.candidate), Level(options.opponent))]
    rules = _rules(options)
    if {Level.EXPERT, Level.MASTER} & {level for pairing in pairings for level in pairing}:
        require_network()  # Or steady would stand in, and be measured under another level's name.
    for candidate, opponent in pairings:
        result = _measured(candidate, opponent, rules, options.rounds, seed_from(options.seed))
        if options.json:
            figures = {key: round(value, 3) if isfinite(value) else None for key, value in result._asdict().items()}
            print(json.dumps({"candidate": candidate, "opponent": opponent, "rules": rules.names, **figures}))
        else:
            print(f"{candidate} against {_HOW_MANY[rules.players - 1]} of {opponent}: {_in_words(result)}")
        sys.stdout.flush()
    return 0


def _rules(options: argparse.Namespace) -> Rules:
    if not options.only:
        return chosen_rules(options.game, options.rule)
    rules = chosen_rules(options.game, [*options.rule, options.only])
    return rules._replace(chosen_deals=tuple(terms for terms in rules.schedule if terms.special == options.only))


def _measured(candidate: Level, opponent: Level, rules: Rules, rounds: int, seed: int) -> arena.MatchResult:
    one = partial(choose, level=candidate, seed=seed)
    other = partial(choose, level=opponent, seed=seed)
    played = []
    for finished in arena.rounds(one, other, rules, rounds, str(seed)):
        played.append(finished)
        if sys.stderr and sys.stderr.isatty():
            progress = f"round {len(played)} of {rounds}" if len(played) < rounds else ""
            print(f"\r\033[K{progress}", end="", file=sys.stderr, flush=True)
    return arena.standing(played)


def _in_words(result: arena.MatchResult) -> str:
    margin = f" ± {result.margin:.1f}" if isfinite(result.margin) else ""
    return (
        f"{result.points:+.1f}{margin} points a game over {result.games} games, wins {result.wins:.0%},"
        f" {result.mean_ms:.1f} ms of CPU a move (slowest {result.max_ms:.0f})"
    )

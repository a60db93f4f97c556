"""Plays each level against two copies of the level below, or one chosen level against another.

A round is three games with the same cards, the candidate in each seat once. Equal players score 0.
"""

import argparse
import json
import sys
from functools import partial
from itertools import pairwise
from math import isfinite

from kiosk.bots import WEIGHTS, arena, choose, seed_from, use_one_thread
from kiosk.cli.common import CommandError, positive
from kiosk.game import CLASSIC, HOUSE_RULES, Level, Rules, Special
from kiosk.resources import resource


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("--candidate", choices=levels, help="the level to measure; it needs --opponent")
    parser.add_argument("--opponent", choices=levels, help="the level of the other two seats")
    parser.add_argument(
        "--rounds", type=positive, default=10, metavar="N", help="100 give a margin near 10 (default 10)"
    )
    parser.add_argument("--seed", default="0", help="any text; the same seed repeats the games")
    parser.add_argument(
        "--rule", action="append", default=[], choices=HOUSE_RULES, help="a house rule; may be repeated"
    )
    parser.add_argument(
        "--only", choices=[kind.value for kind in Special], help="a game is the three deals of one special kind"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line for each pairing")


def run(options: argparse.Namespace) -> int:
    if (options.candidate is None) != (options.opponent is None):
        raise CommandError("give both --candidate and --opponent, or neither for the whole ladder.")
    pairings = [(higher, lower) for lower, higher in pairwise(Level)]
    if options.candidate:
        pairings = [(Level(options.candidate), Level(options.opponent))]
    if {Level.EXPERT, Level.MASTER} & {level for pairing in pairings for level in pairing}:
        _require_network()
    rules = _rules(options.rule, getattr(options, "only", None))  # A released caller's options have no `only`.
    for candidate, opponent in pairings:
        standing = _measured(candidate, opponent, rules, options.rounds, seed_from(options.seed))
        if options.json:
            figures = {key: round(value, 3) if isfinite(value) else None for key, value in standing._asdict().items()}
            print(json.dumps({"candidate": candidate, "opponent": opponent, "rules": rules.names, **figures}))
        else:
            print(f"{candidate} against two of {opponent}: {_in_words(standing)}")
        sys.stdout.flush()
    return 0


def _rules(names: list[str], only: str | None) -> Rules:
    if not only:
        return Rules.from_names(names, CLASSIC.players)
    rules = Rules.from_names([*names, only], CLASSIC.players)
    return rules._replace(chosen_deals=tuple(terms for terms in rules.schedule if terms.special == only))


def _require_network() -> None:
    """Otherwise steady would stand in, and be measured under another level's name."""
    use_one_thread()
    from kiosk.bots.network import DamagedWeights, Network

    try:
        Network.load(resource(WEIGHTS))
    except DamagedWeights as damage:
        raise CommandError(f"{damage}; install the game again.", status=1) from None


def _measured(candidate: Level, opponent: Level, rules: Rules, rounds: int, seed: int) -> arena.MatchResult:
    one, other = (partial(choose, level=level, seed=seed) for level in (candidate, opponent))
    played = []
    for finished in arena.rounds(one, other, rules, rounds, str(seed)):
        played.append(finished)
        if sys.stderr.isatty():
            progress = f"round {len(played)} of {rounds}" if len(played) < rounds else ""
            print(f"\r\033[K{progress}", end="", file=sys.stderr, flush=True)
    return arena.standing(played)


def _in_words(standing: arena.MatchResult) -> str:
    margin = f" ± {standing.margin:.1f}" if isfinite(standing.margin) else ""
    return (
        f"{standing.points:+.1f}{margin} points a game over {standing.games} games, wins {standing.wins:.0%},"
        f" {standing.mean_ms:.1f} ms of CPU a move (slowest {standing.max_ms:.0f})"
    )

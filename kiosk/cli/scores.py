"""Print the leaderboard: each board on which people have played this season."""

import argparse
import json

from kiosk.cli.common import CommandError, add_data_option, positive, tell
from kiosk.cli.printing import add_form_options, check_form, print_csv, signed
from kiosk.cli.saved import open_archive, warn_of_missing
from kiosk.game import CLASSIC, HOUSE_RULES, Rules
from kiosk.league.standings import TRADITIONAL, Standing, Standings, board_of
from kiosk.league.summaries import read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_options(parser)
    rules = ("classic", *HOUSE_RULES, TRADITIONAL)
    parser.add_argument("--rule", action="append", choices=rules, help="only the board on which these rules count")
    parser.add_argument("--season", type=positive, metavar="N", help="an earlier season, counted from 1")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    check_form(options)
    if {"classic", TRADITIONAL} <= set(options.rule or ()):
        raise CommandError("classic and traditional are different games; name one, or leave --rule out for both.")
    archive = open_archive(options.data_dir)
    season = options.season or archive.state.season
    if season > archive.state.season:
        raise CommandError(f"there is no season {season}; the present one is {archive.state.season}.")
    record = read_record(archive.volumes, archive.state)
    standings = Standings(record, archive.state.names, ended_season=None if season == archive.state.season else season)
    chosen = (
        (Rules.from_names(set(options.rule) - {"classic"}, CLASSIC.players),)
        if options.rule
        else standings.played_rules
    )
    boards = {_board_rules(rules): board for rules in chosen if (board := standings.leaderboard(rules))}
    if options.json:
        rows = [_rounded(row)._asdict() | {"rules": names} for names, board in boards.items() for row in board]
        print(json.dumps(rows))
    elif options.csv:
        lines = [(*_rounded(row), _title(names)) for names, board in boards.items() for row in board]
        print_csv((*Standing._fields, "rules"), lines, options.semicolon)
    elif boards:
        print("\n\n".join(_table(names, board, season) for names, board in boards.items()))
    else:
        tell("no person has finished such a game yet.")
    warn_of_missing(archive.missing)
    return 0


def _board_rules(rules: Rules) -> tuple[str, ...]:
    """Return the names of the rules that identify the board on which these rules count."""
    return tuple(filter(None, board_of(rules).split(",")))


def _title(names: tuple[str, ...]) -> str:
    return "+".join(names) or "classic"


def _rounded(row: Standing) -> Standing:
    return row._replace(average=round(row.average, 2), bids_made=round(row.bids_made, 4))


def _table(names: tuple[str, ...], board: tuple[Standing, ...], season: int) -> str:
    rows = [f"Season {season}: {_title(names)}", f"{'name':12}  games   wins   best  average  bids made"]
    rows += [
        f"{row.name or '(guests)':12}{row.games:7}{row.wins:7}{signed(row.best):>7}"
        f"{row.average:+9.1f}{row.bids_made:11.0%}"
        for row in board
    ]
    return "\n".join(rows)

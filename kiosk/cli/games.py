"""List the finished games, oldest first. Read-only, and safe beside a running box."""

import argparse
import json

from kiosk.cli.common import add_data_option
from kiosk.cli.saved import open_archive, warn, warn_of_missing
from kiosk.cli.sheets import player_name, rules_name, sheet_text, signed
from kiosk.game import Match, Player
from kiosk.game.record import match_record
from kiosk.storage import Finished
from kiosk.storage.ledger import Ledger
from kiosk.storage.lines import MALFORMED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print game records, one a line")
    parser.add_argument("--current", action="store_true", help="print only the game on the table, if there is one")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    archive = open_archive(options.data_dir)
    if options.current:
        if match := archive.current:
            match = _as_shown(match, archive.ledger)
            print(json.dumps(match_record(match)) if options.json else sheet_text(match, "On the table"))
        return 0
    describe = _record if options.json else _summary
    for game in archive.games():
        try:
            text = describe(game, archive.ledger)
        except MALFORMED:
            warn(f"game {game.number} cannot be read, and is left out.")
        else:
            print(text)
    warn_of_missing(archive.missing)
    return 0


def _record(game: Finished, ledger: Ledger) -> str:
    time = game.when.isoformat() if game.when else None
    return json.dumps({"number": game.number, "time": time} | match_record(_as_shown(game.match, ledger)))


def _summary(game: Finished, ledger: Ledger) -> str:
    when = f"{game.when:%Y-%m-%d %H:%M}" if game.when else "-"
    scores = zip(_shown_players(game.players, ledger), game.totals, strict=True)
    seats = "  ".join(f"{player_name(player):>12} {signed(total):>5}" for player, total in scores)
    notes = [rules_name(game.rules), *sorted(game.marks), *(["real cards"] if game.real_cards else [])]
    return f"{game.number:6}  {when:16}  {seats}  {', '.join(notes)}"


def _as_shown(match: Match, ledger: Ledger) -> Match:
    return match._replace(players=_shown_players(match.players, ledger))


def _shown_players(players: tuple[Player, ...], ledger: Ledger) -> tuple[Player, ...]:
    return tuple(Player(ledger.shown_name(player.name), player.level) for player in players)

"""List the finished games, oldest first. Read-only, and safe beside a running box."""

import argparse
import json
from collections.abc import Callable, Iterator

from kiosk.background import T
from kiosk.cli.common import CommandError, add_data_option, warn
from kiosk.cli.printing import add_form_options, check_form, player_name, print_csv, rules_name, sheet_text, signed
from kiosk.cli.saved import open_archive, warn_of_missing
from kiosk.game import Match, Player
from kiosk.game.record import match_record
from kiosk.game.rules import COMPANIES
from kiosk.storage import Finished
from kiosk.storage.archive import Archive
from kiosk.storage.disk.lines import MALFORMED
from kiosk.storage.journal.names import NameBook

_COLUMNS = (
    *("number", "time", "rules", "marks", "real_cards", "void"),
    *(f"{column}_{seat + 1}" for seat in range(COMPANIES[-1]) for column in ("name", "level", "total")),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_options(parser, "print game records, one a line")
    parser.add_argument("--current", action="store_true", help="print only the game on the table, if there is one")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    check_form(options)
    if options.csv and options.current:
        raise CommandError("--csv lists finished games; for the one on the table, use --json.")
    archive = open_archive(options.data_dir)
    if options.current:
        if match := archive.current:
            match = _as_shown(match, archive.state.names)
            print(json.dumps(match_record(match)) if options.json else sheet_text(match, "On the table"))
        return 0
    if options.csv:
        print_csv(_COLUMNS, _described(archive, _row), options.semicolon)
    else:
        for text in _described(archive, _record if options.json else _summary):
            print(text)
    warn_of_missing(archive.missing)
    return 0


def _described(archive: Archive, describe: Callable[[Finished, NameBook], T]) -> Iterator[T]:
    """Describe each finished game, and warn of any that cannot be read."""
    for game in archive.games():
        try:
            yield describe(game, archive.state.names)
        except MALFORMED:
            warn(f"game {game.number} cannot be read, and is left out.")


def _row(game: Finished, names: NameBook) -> list[object]:
    seats = zip(_shown_players(game.players, names), game.totals, strict=True)
    when = game.when.replace(tzinfo=None) if game.when else None
    row: list[object] = [game.number, when, rules_name(game.rules), " ".join(sorted(game.marks))]
    row += [game.real_cards, game.void, *(cell for player, total in seats for cell in (*player, total))]
    return row + [None] * (len(_COLUMNS) - len(row))


def _record(game: Finished, names: NameBook) -> str:
    time = game.when.isoformat() if game.when else None
    about = {"number": game.number, "time": time} | ({"void": True} if game.void else {})
    return json.dumps(about | match_record(_as_shown(game.match, names)))


def _summary(game: Finished, names: NameBook) -> str:
    when = f"{game.when:%Y-%m-%d %H:%M}" if game.when else "-"
    scores = zip(_shown_players(game.players, names), game.totals, strict=True)
    seats = "  ".join(f"{player_name(player):>12} {signed(total):>5}" for player, total in scores)
    notes = [rules_name(game.rules), *sorted(game.marks)]
    if game.real_cards:
        notes.append("real cards")
    if game.void:
        notes.append("voided")
    return f"{game.number:6}  {when:16}  {seats}  {', '.join(notes)}"


def _as_shown(match: Match, names: NameBook) -> Match:
    """Return the match with its players under the names that the box shows for them now."""
    return match._replace(players=_shown_players(match.players, names))


def _shown_players(players: tuple[Player, ...], names: NameBook) -> tuple[Player, ...]:
    return tuple(Player(names.shown_name(player.name), player.level) for player in players)

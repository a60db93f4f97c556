"""How the commands print: a game as text for a terminal, and a table as JSON or CSV."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence

from kiosk.cli.common import CommandError
from kiosk.game import Game, Line, Match, Player, Rules
from kiosk.league.export import as_csv


def player_name(player: Player) -> str:
    return player.name or (f"({player.level})" if player.level else "(guest)")


def rules_name(rules: Rules) -> str:
    return "+".join(rules.names) or "classic"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def sheet_text(match: Match, title: str) -> str:
    """A match's score sheet, with a row for each finished deal."""
    sheet = match.sheet
    rules = match.rules
    points = "     points" if rules.traditional_sheet else "  rel   abs"
    rows = [
        f"{title}: {rules_name(rules)}",
        _row("", [player_name(player) for player in match.players]),
        _row("deal cards", ["bid took" + points] * rules.players),
    ]
    for number, (line, terms) in enumerate(zip(sheet.lines, rules.schedule, strict=False), 1):
        cells = [_cell(line, seat, rules) for seat in rules.seats]
        rows.append(" ".join((_row(f"{number:4}{terms.size:6}", cells), *_notes(match, number))))
    won = sheet.winners if match.over else ()
    totals = [("winner  " if seat in won else "") + signed(total) for seat, total in enumerate(sheet.totals)]
    return "\n".join((*rows, _row("total", totals)))


def _notes(match: Match, number: int) -> Iterator[str]:
    """What stands to the right of a deal's row."""
    terms = match.rules.terms(number)
    if isinstance(match.game, Game) and (turned := match.game.turned[number - 1]):
        yield f"turned {turned}"
    if terms.special:
        yield terms.special
    if terms.blind:
        yield "blind"


def _cell(line: Line, seat: int, rules: Rules) -> str:
    bid = "-" if line.bids[seat] is None else line.bids[seat]
    relative = "" if rules.traditional_sheet else line.relative[seat]
    return f"{bid:>3}{line.taken[seat]:5}{relative:5}{signed(line.absolute[seat]):>6}"


def _row(heading: str, cells: Sequence[str]) -> str:
    return f"{heading:10}" + "".join(f" | {cell:>19}" for cell in cells)


def add_form_options(parser: argparse.ArgumentParser, as_json: str = "print a JSON list of rows") -> None:
    """Add the options that choose the form of the output. `as_json` is the help of --json."""
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=as_json)
    form.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    parser.add_argument("--semicolon", action="store_true", help="CSV for a Russian or European Excel: 1,5 and ;")


def check_form(options: argparse.Namespace) -> None:
    if options.semicolon and not options.csv:
        raise CommandError("--semicolon is a kind of CSV; add --csv.")


def print_csv(columns: Iterable[str], rows: Iterable[Iterable[object]], semicolon: bool) -> None:
    sys.stdout.buffer.write(as_csv((columns, *rows), semicolon))

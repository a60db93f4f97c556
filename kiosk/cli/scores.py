"""Print the leaderboard: each board on which people have played this season."""

import argparse
import csv
import io
import json
import sys

from kiosk.cli.common import CommandError, add_data_option, positive
from kiosk.cli.saved import open_archive, warn_of_missing
from kiosk.cli.sheets import signed
from kiosk.game import HOUSE_RULES, Rules
from kiosk.storage import Standing
from kiosk.storage.boards import TRADITIONAL, board_of

Boards = dict[tuple[str, ...], tuple[Standing, ...]]  # By the words of each board's name.

_MONTHS = (
    *("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    *("янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON list of rows")
    form.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    parser.add_argument("--semicolon", action="store_true", help="CSV for a Russian or European Excel: 1,5 and ;")
    rules = ("classic", *HOUSE_RULES, TRADITIONAL)
    parser.add_argument("--rule", action="append", choices=rules, help="only the board on which these rules count")
    parser.add_argument("--season", type=positive, metavar="N", help="an earlier season, counted from 1")
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.semicolon and not options.csv:
        raise CommandError("--semicolon is a kind of CSV; add --csv.")
    archive = open_archive(options.data_dir)
    season = options.season or archive.ledger.season
    if season > archive.ledger.season:
        raise CommandError(f"there is no season {season}; the present one is {archive.ledger.season}.")
    standings = archive.standings(season)
    chosen = (Rules.from_names(set(options.rule) - {"classic"}),) if options.rule else standings.played_rules
    boards = {_words(rules): board for rules in chosen if (board := standings.leaderboard(rules))}
    if options.json:
        rows = [_rounded(row)._asdict() | {"rules": words} for words, board in boards.items() for row in board]
        print(json.dumps(rows))
    elif options.csv:
        # Without the byte-order mark, Excel reads Cyrillic as if it were in an 8-bit code page.
        sys.stdout.buffer.write(_csv(boards, options.semicolon).encode("utf-8-sig"))
    elif boards:
        print("\n\n".join(_table(words, board, season) for words, board in boards.items()))
    else:
        print("updown: no person has finished such a game yet.", file=sys.stderr)
    warn_of_missing(archive.missing)
    return 0


def _words(rules: Rules) -> tuple[str, ...]:
    return tuple(filter(None, board_of(rules).split(",")))


def _title(words: tuple[str, ...]) -> str:
    return "+".join(words) or "classic"


def _rounded(row: Standing) -> Standing:
    return row._replace(average=round(row.average, 2), bids_made=round(row.bids_made, 4))


def _csv(boards: Boards, semicolon: bool) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolon else ",")
    writer.writerow((*Standing._fields, "rules"))
    for words, board in boards.items():
        for row in map(_rounded, board):
            figures = [str(figure).replace(".", "," if semicolon else ".") for figure in row[1:]]
            writer.writerow((_as_text(row.name), *figures, _title(words)))
    return text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # A spreadsheet that expects the other separator would start a new cell after it.
    for separator in ",;":
        first, *rest = name.split(separator)
        name = separator.join(
            [first, *("'" + part if part.lstrip(' "')[:1] in tuple("=+-@") else part for part in rest)]
        )
    plain = not name or (name[0].isalpha() and name.upper() not in ("TRUE", "FALSE", "ИСТИНА", "ЛОЖЬ"))
    like_a_date = name.casefold().startswith(_MONTHS) and any(map(str.isdigit, name))
    return name if plain and not like_a_date else "'" + name


def _table(words: tuple[str, ...], board: tuple[Standing, ...], season: int) -> str:
    rows = [f"Season {season}: {_title(words)}", f"{'name':12}  games   wins   best  average  bids made"]
    rows += [
        f"{row.name or '(guests)':12}{row.games:7}{row.wins:7}{signed(row.best):>7}"
        f"{row.average:+9.1f}{row.bids_made:11.0%}"
        for row in board
    ]
    return "\n".join(rows)

"""The forms in which a command prints a table."""

import argparse
import sys
from collections.abc import Iterable

from kiosk.cli.common import CommandError
from kiosk.league.tables import as_csv


def add_form_options(parser: argparse.ArgumentParser, as_json: str = "print a JSON list of rows") -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=as_json)
    form.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    parser.add_argument("--semicolon", action="store_true", help="CSV for a Russian or European Excel: 1,5 and ;")


def check_form(options: argparse.Namespace) -> None:
    if options.semicolon and not options.csv:
        raise CommandError("--semicolon is a kind of CSV; add --csv.")


def print_csv(columns: Iterable[str], rows: Iterable[Iterable[object]], semicolon: bool) -> None:
    sys.stdout.buffer.write(as_csv((columns, *rows), semicolon))

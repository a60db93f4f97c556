"""Print the named people, highest rating first. Games with real cards have a rating of their own."""

import argparse
import json

from kiosk.cli.common import add_data_option, tell
from kiosk.cli.printing import add_form_options, check_form, print_csv
from kiosk.cli.saved import open_archive, warn_of_missing
from kiosk.league.people import People, Person, Rating
from kiosk.league.summaries import read_record

_COLUMNS = (
    *("name", "rating", "provisional", "rated_games", "real_cards_rating", "real_cards_games"),
    *("games", "wins", "made", "over", "under", "animals_beaten", "place"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_options(parser)
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    check_form(options)
    archive = open_archive(options.data_dir)
    people = People(read_record(archive.volumes, archive.ledger), archive.ledger.names)
    everyone = people.everyone
    places = {line.name: place for place, line in enumerate(people.board(), 1) if line.placed}
    rows = [(*_row(person), places.get(person.name)) for person in everyone]
    if options.json:
        print(json.dumps([dict(zip(_COLUMNS, row, strict=True)) for row in rows]))
    elif options.csv:
        print_csv(_COLUMNS, rows, options.semicolon)
    elif everyone:
        print(f"{'name':12}  rating   real cards   games   wins   made   over  under")
        print("\n".join(map(_line, everyone)))
    else:
        tell("no named person has finished a game yet.")
    warn_of_missing(archive.missing)
    return 0


def _row(person: Person) -> tuple[object, ...]:
    rating = person.rating
    real = person.real_rating
    ratings = rating.value, rating.provisional, rating.games, real.value if real.games else None, real.games
    return person.name, *ratings, len(person.games), person.wins, *person.bids, len(person.beaten)


def _line(person: Person) -> str:
    counts = "".join(f"{count:7}" for count in (len(person.games), person.wins, *person.bids))
    return f"{person.name:12}{_figure(person.rating):>9}{_figure(person.real_rating):>13}{counts}"


def _figure(rating: Rating) -> str:
    return f"{rating.value}{'?' if rating.provisional else ' '}" if rating.games else "- "

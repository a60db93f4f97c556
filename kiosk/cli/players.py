"""Print the named people, highest rating first. Games with real cards have a rating of their own."""

import argparse
import json
from typing import NamedTuple

from kiosk.cli.common import add_data_option, tell
from kiosk.cli.printing import add_form_options, check_form, print_csv
from kiosk.cli.saved import open_archive, warn_of_missing
from kiosk.league.people import People, Person
from kiosk.league.pool import Rating
from kiosk.league.summaries import read_record


class _Row(NamedTuple):
    """One person in the JSON and the CSV. The fields' names are the keys and the columns."""

    name: str
    rating: int
    provisional: bool
    rated_games: int
    real_cards_rating: int | None
    real_cards_games: int
    games: int
    wins: int
    made: int
    over: int
    under: int
    animals_beaten: int
    place: int | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_form_options(parser)
    add_data_option(parser)


def run(options: argparse.Namespace) -> int:
    check_form(options)
    archive = open_archive(options.data_dir)
    people = People(read_record(archive.volumes, archive.state), archive.state.names)
    everyone = people.everyone
    places = {line.name: place for place, line in enumerate(people.board(), 1) if line.placed}
    rows = [_row(person, places.get(person.name)) for person in everyone]
    if options.json:
        print(json.dumps([row._asdict() for row in rows]))
    elif options.csv:
        print_csv(_Row._fields, rows, options.semicolon)
    elif everyone:
        print(f"{'name':12}  rating   real cards   games   wins   made   over  under")
        print("\n".join(map(_line, everyone)))
    else:
        tell("no named person has finished a game yet.")
    warn_of_missing(archive.missing)
    return 0


def _row(person: Person, place: int | None) -> _Row:
    return _Row(
        name=person.name,
        rating=person.rating.value,
        provisional=person.rating.provisional,
        rated_games=person.rating.games,
        real_cards_rating=person.real_rating.value if person.real_rating.games else None,
        real_cards_games=person.real_rating.games,
        games=len(person.games),
        wins=person.wins,
        made=person.bids.made,
        over=person.bids.over,
        under=person.bids.under,
        animals_beaten=len(person.beaten),
        place=place,
    )


def _line(person: Person) -> str:
    counts = "".join(f"{count:7}" for count in (len(person.games), person.wins, *person.bids))
    return f"{person.name:12}{_figure(person.rating):>9}{_figure(person.real_rating):>13}{counts}"


def _figure(rating: Rating) -> str:
    return f"{rating.value}{'?' if rating.provisional else ' '}" if rating.games else "- "

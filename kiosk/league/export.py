"""Writes the results: league.html, and games.csv and players.csv, which a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from kiosk.background import T, without_garbage_collection
from kiosk.game import CLASSIC
from kiosk.i18n import _, pgettext, speaking
from kiosk.league.page import league_page
from kiosk.league.people import Person
from kiosk.league.pool import Ranked, Rating
from kiosk.league.summaries import Summary
from kiosk.league.words import ExportData, remarks_on, rules_of, season_headings
from kiosk.pictures import owner
from kiosk.pictures.cache import PictureCache
from kiosk.storage.disk.files import Disk, ensure_folder, replace
from kiosk.storage.journal.history import BidCounts

_MONTH_NAMES = (
    "january february march april may june july august september october november december "
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь "
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
)
# A spreadsheet knows a month by its first three letters or more.
_MONTHS = {month[:length] for month in _MONTH_NAMES.split() for length in range(3, len(month) + 1)}
_AFTER_A_FIGURE = {"e", "t", "a", "p", "am", "pm", "р", "руб", "г"}  # In a number, a price, a time or a date.
_TRUTH_VALUES = ("true", "false", "истина", "ложь")
_FORMULA_SIGNS = ("=", "+", "-", "@")
Row = tuple[object, ...]
Column = tuple[str, Callable[[T], object]]  # Its heading, and what gives its cell in a row.


def as_csv(rows: Iterable[Iterable[object]], semicolon: bool) -> bytes:
    """Return a CSV in which text stays text. With `semicolon` it suits a Russian or European Excel: 1,5 and ;"""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolon else ",")
    writer.writerows([_cell(value, semicolon) for value in row] for row in rows)
    # Without the byte-order mark, Excel reads Cyrillic as if it were in an 8-bit code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, semicolon: bool) -> object:
    if isinstance(value, str):
        return _as_text(value)
    return str(value).replace(".", ",") if semicolon and isinstance(value, float) else value


@lru_cache(maxsize=16_384)  # Most cells repeat, and this is room for all the names.
def _as_text(name: str) -> str:
    """Return the name, after an apostrophe if a spreadsheet would take it for a formula, a number or a date."""
    # A spreadsheet that expects the other separator would start a new cell after it.
    for separator in ",;":
        first, *rest = name.split(separator)
        name = separator.join([first, *("'" + part if _like_a_formula(part) else part for part in rest)])
    return "'" + name if _like_a_formula(name) or _like_a_value(name) else name


def _like_a_formula(text: str) -> bool:
    return normalize("NFKC", text).replace('"', " ").lstrip().startswith(_FORMULA_SIGNS)


def _like_a_value(text: str) -> bool:
    """Whether it could be read as a number, a date, a truth value or an error such as #N/A."""
    text = text.strip().casefold()
    words = re.findall(r"[^\W\d]+", text)
    expected = _MONTHS if text[:1].isalpha() else _MONTHS | _AFTER_A_FIGURE
    like_a_number = any(map(str.isdigit, text)) and expected.issuperset(words)
    return like_a_number or text in _TRUTH_VALUES or text.startswith("#")


def game_rows(data: ExportData) -> Iterator[Row]:
    """Give the games oldest first, with as many pairs of columns as the largest company needs."""
    columns: list[Column[Summary]] = [
        (pgettext("column", "Game"), lambda game: game.number),
        (_("Date"), lambda game: game.when),
        (_("Season"), lambda game: game.ended_season or data.season),
        (pgettext("column", "Rules"), rules_of),
        (_("Among people"), lambda game: _yes_or_no(game.among_people)),
        (_("Rated"), lambda game: _yes_or_no(game.rated)),
        (_("Notes"), lambda game: " · ".join(remarks_on(game))),
    ]
    games = data.people.games
    seats = max([CLASSIC.players, *(len(game.players) for game in games)])
    headings_of_a_seat = (_("Player {number}"), _("Score {number}"))
    seat_headings = [heading.format(number=seat + 1) for seat in range(seats) for heading in headings_of_a_seat]
    yield *(heading for heading, _cell_of in columns), pgettext("column", "Winner"), *seat_headings
    for game in games:
        names = data.names_in(game)
        winners = [name for seat, name in enumerate(names) if game.won_by(seat) and not game.void]
        seat_cells = [cell for name_and_total in zip(names, game.totals, strict=True) for cell in name_and_total]
        empty_cells = [None] * (len(seat_headings) - len(seat_cells))
        yield *(cell_of(game) for _heading, cell_of in columns), " · ".join(winners), *seat_cells, *empty_cells


def player_rows(data: ExportData) -> Iterator[Row]:
    """Give the people's figures of all time, the highest rating first, and then their lines on the page's boards."""
    people = data.people
    season = data.season_to_print
    columns: list[Column[Person]] = [
        (_("Player"), lambda person: person.name),
        (_("Rating"), lambda person: _if_rated(person.rating)),
        (_("Rated games"), lambda person: person.rating.games),
        (_("Rating: real cards"), lambda person: _if_rated(person.real_rating)),
        (_("Rated games: real cards"), lambda person: person.real_rating.games),
        (_("Games"), lambda person: len(person.games)),
        (_("Wins"), lambda person: person.wins),
        (_("Bids made") + ", %", lambda person: _percent_made(person.bids)),
        (_("Bids over"), lambda person: person.bids.over),
        (_("Bids under"), lambda person: person.bids.under),
        (_("Last game"), _last_date),
        (_("Season"), lambda person: season or data.season),
    ]
    board_headings = (_("Season's place"), *season_headings())
    real_headings = [f"{heading}: {_('real cards')}" for heading in board_headings]
    yield *(heading for heading, _cell_of in columns), *board_headings, *real_headings
    on_the_box = _cells_by_name(people.board(ended_season=season))
    real_cards = _cells_by_name(people.board(real_cards=True, ended_season=season))
    absent = (None,) * len(board_headings)
    for person in people.everyone:
        lines = (*on_the_box.get(person.name, absent), *real_cards.get(person.name, absent))
        yield *(cell_of(person) for _heading, cell_of in columns), *lines


def _cells_by_name(board: Iterable[Ranked]) -> dict[str, Row]:
    return {
        line.name: (place if line.placed else None, line.rating.value, line.wins, line.games)
        for place, line in enumerate(board, 1)
    }


def _if_rated(rating: Rating) -> int | None:
    return rating.value if rating.games else None


def _percent_made(bids: BidCounts) -> float:
    return round(100 * bids.made / max(sum(bids), 1), 1)


def _last_date(person: Person) -> date | None:
    return max((when.date() for game, _seat in person.games if (when := game.when)), default=None)


def _yes_or_no(answer: bool) -> str:
    return _("yes") if answer else _("no")


@without_garbage_collection()
def write_results(folder: Path, data: ExportData, language: str) -> list[str]:
    """Write the files, and read each back before it takes its name. Returns the names, or raises OSError."""
    semicolon = language == "ru"
    with speaking(language):
        files = {
            "league.html": league_page(data).encode(),
            "games.csv": as_csv(game_rows(data), semicolon),
            "players.csv": as_csv(player_rows(data), semicolon),
        }
    ensure_folder(Disk(), folder)
    for name, content in files.items():
        replace(Disk(), folder / name, content)
    return list(files)


def logo_in(folders: Sequence[Path], warn: Callable[[str], None]) -> bytes | None:
    """Return the café's logo for a command. It is converted apart from the cache of a box that may be running."""
    sources, _problems = owner.find(folders, lambda source: None)
    if (logo := next((source for source in sources if source.kind == "logo"), None)) is None:
        return None
    with closing(PictureCache((), None, None)) as cache:
        outcome = cache.try_out(logo)
        if isinstance(outcome, Path):
            return outcome.read_bytes()
    warn(outcome.in_english())
    return None

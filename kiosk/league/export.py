"""Writes the results: league.html, and games.csv and players.csv, which a spreadsheet opens as they were meant."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from kiosk.background import without_garbage_collection
from kiosk.game import CLASSIC
from kiosk.i18n import _, pgettext, speaking
from kiosk.league.page import league_page
from kiosk.league.people import Person
from kiosk.league.pool import Ranked
from kiosk.league.summaries import Summary
from kiosk.league.words import ExportData, remarks_on, rules_of, season_headings
from kiosk.pictures import owner
from kiosk.pictures.cache import PictureCache
from kiosk.storage.disk.files import Disk, ensure_folder, replace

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
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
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
    games = data.people.games
    seats = max([CLASSIC.players, *(len(game.players) for game in games)])
    pairs = (_("Player {number}"), _("Score {number}"))
    yield (
        *(pgettext("column", "Game"), _("Date"), _("Season"), pgettext("column", "Rules"), _("Among people")),
        *(_("Rated"), _("Notes"), pgettext("column", "Winner")),
        *(heading.format(number=seat + 1) for seat in range(seats) for heading in pairs),
    )
    for game in games:
        yield *_game_row(data, game), *[None, None] * (seats - len(game.players))


def _game_row(data: ExportData, game: Summary) -> Row:
    names = data.names_in(game)
    winners = [name for seat, name in enumerate(names) if game.won_by(seat) and not game.void]
    return (
        *(game.number, game.when, game.ended_season or data.season, rules_of(game), _yes_or_no(game.among_people)),
        *(_yes_or_no(game.rated), " · ".join(remarks_on(game)), " · ".join(winners)),
        *(cell for seat in zip(names, game.totals, strict=True) for cell in seat),
    )


def player_rows(data: ExportData) -> Iterator[Row]:
    """Give the people's figures of all time, the highest rating first, and then their lines on the page's boards."""
    people = data.people
    season = data.season_to_print
    headings = (_("Season's place"), *season_headings())
    yield (
        *(_("Player"), _("Rating"), _("Rated games"), _("Rating: real cards"), _("Rated games: real cards")),
        *(_("Games"), _("Wins"), _("Bids made") + ", %", _("Bids over"), _("Bids under"), _("Last game")),
        *(_("Season"), *headings, *(f"{heading}: {_('real cards')}" for heading in headings)),
    )
    on_the_box = _cells_by_name(people.board(ended_season=season))
    real_cards = _cells_by_name(people.board(real_cards=True, ended_season=season))
    absent = (None,) * len(headings)
    for person in people.everyone:
        lines = (*on_the_box.get(person.name, absent), *real_cards.get(person.name, absent))
        yield *_player_row(person), season or data.season, *lines


def _cells_by_name(board: Iterable[Ranked]) -> dict[str, Row]:
    return {
        line.name: (place if line.placed else None, line.rating.value, line.wins, line.games)
        for place, line in enumerate(board, 1)
    }


def _player_row(person: Person) -> Row:
    ratings = (person.rating, person.real_rating)
    bids = person.bids
    dates = [when.date() for game, _seat in person.games if (when := game.when)]
    return (
        person.name,
        *(cell for value, games in ratings for cell in (value if games else None, games)),
        *(len(person.games), person.wins, round(100 * bids.made / max(sum(bids), 1), 1), bids.over, bids.under),
        max(dates, default=None),
    )


def _yes_or_no(so: bool) -> str:
    return _("yes") if so else _("no")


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

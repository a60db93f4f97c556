"""The rows of games.csv and players.csv, and CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Iterator

from kiosk.game import CLASSIC
from kiosk.i18n import _, pgettext
from kiosk.league.people import Person
from kiosk.league.summaries import Summary
from kiosk.league.words import ExportData, remarks_on, rules_of

_MONTHS = (
    *("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    *("янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"),
)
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


def game_rows(league: ExportData) -> Iterator[Row]:
    """Give the games oldest first, with as many pairs of columns as the largest company needs."""
    games = league.people.games
    seats = max([CLASSIC.players, *(len(game.players) for game in games)])
    pairs = (_("Player {number}"), _("Score {number}"))
    yield (
        *(pgettext("column", "Game"), _("Date"), _("Season"), pgettext("column", "Rules"), _("Among people")),
        *(_("Rated"), _("Notes"), pgettext("column", "Winner")),
        *(heading.format(number=seat + 1) for seat in range(seats) for heading in pairs),
    )
    for game in games:
        yield *_game_row(league, game), *[None, None] * (seats - len(game.players))


def _game_row(league: ExportData, game: Summary) -> Row:
    names = league.names_in(game)
    winners = [name for seat, name in enumerate(names) if game.won_by(seat) and not game.void]
    return (
        *(game.number, game.when, game.closed or league.season, rules_of(game), _yes_or_no(game.among_people)),
        *(_yes_or_no(game.rated), " · ".join(remarks_on(game)), " · ".join(winners)),
        *(cell for seat in zip(names, game.totals, strict=True) for cell in seat),
    )


def player_rows(league: ExportData) -> Iterator[Row]:
    """Give the people's figures of all time, the highest rating first."""
    yield (
        *(_("Player"), _("Rating"), _("Rated games"), _("Rating: real cards"), _("Rated games: real cards")),
        *(_("Games"), _("Wins"), _("Bids made") + ", %", _("Bids over"), _("Bids under"), _("Last game")),
    )
    yield from map(_player_row, league.people.everyone)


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

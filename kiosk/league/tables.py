"""The rows of games.csv and players.csv, headings first."""

from collections.abc import Iterator

from kiosk.game import CLASSIC
from kiosk.i18n import _, pgettext
from kiosk.league.people import Person
from kiosk.league.results import League, remarks_on, rules_of
from kiosk.league.summaries import Summary

Row = tuple[object, ...]


def game_rows(league: League) -> Iterator[Row]:
    """Oldest first, with as many pairs of columns as the largest company needs."""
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


def _game_row(league: League, game: Summary) -> Row:
    names = league.names_in(game)
    winners = [name for seat, name in enumerate(names) if game.won_by(seat) and not game.void]
    return (
        *(game.number, game.when, game.closed or league.season, rules_of(game), _yes_or_no(game.among_people)),
        *(_yes_or_no(game.rated), " · ".join(remarks_on(game)), " · ".join(winners)),
        *(cell for seat in zip(names, game.totals, strict=True) for cell in seat),
    )


def player_rows(league: League) -> Iterator[Row]:
    """Of all time, the highest rating first."""
    yield (
        *(_("Player"), _("Rating"), _("Rated games"), _("Rating: real cards"), _("Rated games: real cards")),
        *(_("Games"), _("Wins"), _("Bids made") + ", %", _("Bids over"), _("Bids under"), _("Last game")),
    )
    yield from map(_player_row, league.people.everyone)


def _player_row(person: Person) -> Row:
    ratings = (person.rating, person.real_rating)
    bids, dates = person.bids, [when.date() for game, _seat in person.games if (when := game.when)]
    return (
        person.name,
        *(cell for value, games in ratings for cell in (value if games else None, games)),
        *(len(person.games), person.wins, round(100 * bids.made / max(sum(bids), 1), 1), bids.over, bids.under),
        max(dates, default=None),
    )


def _yes_or_no(so: bool) -> str:
    return _("yes") if so else _("no")

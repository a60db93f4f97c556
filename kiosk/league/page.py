"""Makes league.html, which is one file with its pictures inside, no script, and nothing to fetch."""

from base64 import b64encode
from collections.abc import Sequence
from datetime import datetime
from html import escape

from kiosk.i18n import _, language, ngettext
from kiosk.league.pool import Ranked
from kiosk.league.rating import PROVISIONAL_GAMES
from kiosk.league.summaries import Summary
from kiosk.league.words import (
    ExportData,
    Season,
    remarks_on,
    rules_of,
    season_facts,
    season_headings,
    season_of,
)
from kiosk.pictures.catalog import own_file
from kiosk.resources import resource
from kiosk.text.names import date_and_time_words, date_words, portrait_for, signed

_MOST_LINES = 100
_LATEST_GAMES = 8
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class _Html(str):
    """A string that is markup already. `_tag` escapes every other string."""


def _tag(name: str, /, *children: object, **attributes: str) -> _Html:
    """Return an HTML element. `name` may carry classes, as in "td.name"."""
    name, *classes = name.split(".")
    attributes |= {"class": " ".join(classes)} if classes else {}
    start = "".join([name, *(f' {key}="{escape(value)}"' for key, value in attributes.items())])
    inner = "".join(child if isinstance(child, _Html) else escape(str(child)) for child in children)
    return _Html(f"<{start}>" if name in ("img", "meta") else f"<{start}>{inner}</{name}>")


def league_page(data: ExportData) -> str:
    """Return the page of the newest season that has any games."""
    people = data.people
    season = season_of(people, data.season_to_print)
    earlier = [season_of(people, number) for number in people.ended_seasons if number != season.ended_season]
    number = _("Season {number}").format(number=season.ended_season or data.season)
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _tag("meta", **{"http-equiv": "Content-Security-Policy"}, content=_POLICY),
        _tag("title", " · ".join(filter(None, (data.cafe, _("Up&Down"), number)))),
        _tag("style", _Html(resource("assets/league.css").read_text(encoding="utf-8"))),
    )
    main = _tag(
        "main",
        _podium(data, season),
        *(_board(title, board) for title, board in zip((_("On the box"), _("Real cards")), season.boards, strict=True)),
        _champions(earlier),
        _latest(data, season),
    )
    body = _tag("body", _header(data, season, number), main, _footer(data))
    return f"<!doctype html>\n{_tag('html', head, body, lang=language())}\n"


def _header(data: ExportData, season: Season, number: str) -> _Html:
    title = _("Season {number}: final table").format(number=season.ended_season) if season.ended_season else number
    return _tag(
        "header",
        _tag("img.logo", src=_data_url("png", data.logo), alt="") if data.logo else "",
        _tag("p.game", _("Up&Down")) if data.cafe else "",
        _tag("h1", data.cafe or _("Up&Down")),
        _tag("p.suits", "♠\ufe0e ", _tag("i", "♥\ufe0e"), " ♣\ufe0e ", _tag("i", "♦\ufe0e")),
        _tag("p.season", title),
        _tag("p.facts", season_facts(season) if season.games else _("Nobody yet. Be the first!")),
    )


def _podium(data: ExportData, season: Season) -> str:
    steps = [
        _tag(
            f"li.place-{place}",
            _tag("img", src=_portrait(data, line.name), alt=""),
            _tag("span.medal", place),
            _tag("bdi", line.name),
            _tag("span.rating", line.rating.value),
            _tag("small", _("Champion") if season.ended_season and place == 1 else _wins(line)),
        )
        for place, line in enumerate(season.podium, 1)
    ]
    return _tag("ol.podium", *steps) if steps else ""


def _portrait(data: ExportData, name: str) -> str:
    avatar = data.people.avatar(name)
    return _data_url("webp", own_file("portraits", portrait_for(name, avatar)).read_bytes())


def _wins(line: Ranked) -> str:
    return ngettext("{count} win", "{count} wins", line.wins).format(count=line.wins)


def _board(title: str, board: Sequence[Ranked]) -> str:
    if not board:
        return ""
    figures = (*season_headings(), _("Bids made"))
    headings = _tag("tr", _tag("th.place"), _tag("th.name", _("Player")), *(_tag("th", word) for word in figures))
    rows = [_board_row(place, line) for place, line in enumerate(board[:_MOST_LINES], 1)]
    more = len(board) - len(rows)
    rest = _tag("p.note", _("The others are in players.csv: {count}.").format(count=more)) if more else ""
    return _tag("section", _tag("h2", title), _tag("table.board", _tag("thead", headings), _tag("tbody", *rows)), rest)


def _board_row(place: int, line: Ranked) -> _Html:
    return _tag(
        f"tr.place-{place}" if line.placed else "tr.unplaced",
        _tag("td.place", _tag("span.medal", place) if line.placed else "–"),
        _tag("td.name", _tag("bdi", line.name)),
        _tag("td.rating", _tag("small.new", _("new")) if line.rating.provisional else "", line.rating.value),
        *(_tag("td", figure) for figure in (line.wins, line.games, f"{line.bids_made:.0%}")),
    )


def _champions(seasons: Sequence[Season]) -> str:
    entries = [
        _tag(
            "li",
            _tag("small", _("Season {number}").format(number=season.ended_season)),
            _tag("bdi", season.podium[0].name) if season.podium else _tag("span", _("No champion")),
            _tag("small", season_facts(season)),
        )
        for season in seasons
    ]
    return _tag("section", _tag("h2", _("Champions")), _tag("ul.champions", *entries)) if entries else ""


def _latest(data: ExportData, season: Season) -> str:
    games = [game for game in data.people.games_of(season.ended_season) if game.played]
    if all(game.time for game in games):  # A merge appends games, whenever they were played.
        games.sort(key=lambda game: game.when or datetime.min)
    entries = [_game(data, game) for game in reversed(games[-_LATEST_GAMES:])]
    return _tag("section", _tag("h2", _("Latest games")), _tag("ul.games", *entries)) if entries else ""


def _game(data: ExportData, game: Summary) -> _Html:
    when = date_words(game.when) if game.when else _("No. {number}").format(number=game.number)
    names = data.names_in(game)
    best_first = sorted(range(len(game.totals)), key=lambda seat: -game.totals[seat])
    seats = (
        _tag("p.won" if game.won_by(seat) else "p", _tag("bdi", names[seat]), _tag("span", signed(game.totals[seat])))
        for seat in best_first
    )
    return _tag("li", _tag("small", " · ".join((when, rules_of(game), *remarks_on(game)))), *seats)


def _footer(data: ExportData) -> _Html:
    notes = [
        _("A place takes {count} rated games this season, and a win.").format(count=PROVISIONAL_GAMES),
        _("A rating allows for who was at the table. Each season has its own."),
    ]
    if data.missing.games or data.missing.uncounted:
        notes.append(_("Some past games may have been lost."))
    if data.time:
        notes.append(date_and_time_words(datetime.fromisoformat(data.time)))
    return _tag("footer", *(_tag("p", note) for note in notes))


def _data_url(kind: str, picture: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"

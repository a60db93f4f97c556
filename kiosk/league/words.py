"""What the screens and the exports share: the seasons, and the words for ratings, boards and games."""

from datetime import datetime
from typing import NamedTuple

from kiosk.game import Mark, Rules
from kiosk.i18n import _, ngettext
from kiosk.league.people import Animal, People
from kiosk.league.pool import Ranked
from kiosk.league.summaries import Summary
from kiosk.storage import Missing
from kiosk.text.names import animal_face, date_words, level_name, mark_names, rules_name


class Season(NamedTuple):
    """A season, with its dates and its boards."""

    ended_season: int | None  # Its number, if it has ended.
    games: int  # The finished ones with a person at the table, rated or not.
    span: tuple[datetime, datetime] | None  # From the first to the last game that has a date.
    boards: tuple[tuple[Ranked, ...], ...]  # On the box, and with real cards.
    podium: tuple[Ranked, ...]  # The first three, champion first.

    @property
    def champion(self) -> Ranked | None:
        return self.podium[0] if self.podium else None


def season_of(people: People, ended_season: int | None) -> Season:
    """Work out the season with this number, or the present one for None. It can be slow."""
    games = [game for game in people.games_of(ended_season) if game.played]
    dates = [when for game in games if (when := game.when)]
    span = (min(dates), max(dates)) if dates else None
    on_the_box = people.board(real_cards=False, ended_season=ended_season)
    real_cards = people.board(real_cards=True, ended_season=ended_season)
    return Season(ended_season, len(games), span, (on_the_box, real_cards), people.podium(ended_season))


class ExportData(NamedTuple):
    """All that an export is made from. It holds no settings, so no secret can slip into a file."""

    people: People
    season: int
    missing: Missing
    cafe: str | None
    logo: bytes | None  # A PNG.
    time: str | None  # ISO 8601, if the clock can be trusted.

    @property
    def season_to_print(self) -> int | None:
        """None for the present season or, while that has no games, the number of the one that has just ended."""
        if self.people.ended_seasons and not any(game.played for game in self.people.games_of(None)):
            return self.people.ended_seasons[0]
        return None

    def names_in(self, game: Summary) -> list[str]:
        """Return each seat's name. A hidden one reads like none."""
        return [
            f"{animal_face(Animal(player.level, seat)).name} ({level_name(player.level).lower()})"
            if player.level
            else self.people.shown_name(player.name) or _("Guest")
            for seat, player in enumerate(game.players)
        ]


def rules_of(game: Summary) -> str:
    """Return the name of a game's rules, in the present language."""
    if game.chosen_deals:
        return _("Chosen deals")
    try:
        return rules_name(Rules.from_names(game.rules, len(game.players)))
    except ValueError:  # A later version's.
        return " · ".join(game.rules)


def remarks_on(game: Summary) -> list[str]:
    """Return the words for whatever sets a game apart, such as "voided" or "real cards"."""
    marks = frozenset(mark for mark in Mark if mark in game.marks)
    remarks = []
    if game.void:
        remarks.append(_("voided"))
    if game.real_cards:
        remarks.append(_("real cards"))
    if game.ended_early:
        remarks.append(_("ended early"))
    return remarks + mark_names(marks)


def season_headings() -> tuple[str, str, str]:
    """Return the headings of a board's rating, wins and games. The page and players.csv share them."""
    return _("Season's rating"), _("Season's wins"), _("Season's rated games")


def season_facts(season: Season) -> str:
    """Return the season's dates, if the box knew them, and its games."""
    days = " – ".join(dict.fromkeys(map(date_words, season.span or ())))
    games = ngettext("{count} game", "{count} games", season.games).format(count=season.games)
    return f"{days} · {games}" if days else games

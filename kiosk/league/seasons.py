"""The seasons, with their boards and champions. Each follows from its own games alone."""

from datetime import datetime
from typing import NamedTuple

from kiosk.league.people import People, Ranked


class Season(NamedTuple):
    """A season, with its dates and its boards."""

    closed: int | None  # Its number, if it has ended.
    games: int  # The finished ones with a person at the table, rated or not.
    span: tuple[datetime, datetime] | None  # From the first to the last game that has a date.
    boards: tuple[tuple[Ranked, ...], ...]  # On the box, and with real cards.
    podium: tuple[Ranked, ...]  # The first three, champion first.

    @property
    def champion(self) -> Ranked | None:
        return self.podium[0] if self.podium else None


def season_of(people: People, closed: int | None) -> Season:
    """Work out the season with this number, or the present one for None. It can be slow."""
    games = [game for game in people.games_of(closed) if game.played]
    dates = [when for game in games if (when := game.when)]
    span = (min(dates), max(dates)) if dates else None
    boards = people.board(real_cards=False, closed=closed), people.board(real_cards=True, closed=closed)
    return Season(closed, len(games), span, boards, people.podium(closed))

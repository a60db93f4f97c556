"""The seasons, with their boards and champions. Like the ratings, they follow from the stored games."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from kiosk.league.people import People, Ranked


class Season(NamedTuple):
    """A season, with its dates and its boards."""

    closed: int | None  # Its number, if it has ended.
    games: int  # Those with a person at the table, rated or not.
    span: tuple[datetime, datetime] | None  # From the first to the last game that has a date.
    boards: tuple[tuple[Ranked, ...], ...]  # On the box; among people there; with real cards.

    @property
    def podium(self) -> tuple[Ranked, ...]:
        """The first three, champion first. Real cards decide only if nobody has earned a place on the box."""
        on_the_box, _among_people, real_cards = ([line for line in board if line.placed] for board in self.boards)
        return tuple(on_the_box or real_cards)[:3]


def season_of(people: People, closed: int | None) -> Season:
    """Work out the season with this number, or the present one for None. It is slow."""
    games = [game for game in people.games if game.closed == closed and game.played]
    dates = [when for game in games if (when := game.when)]
    board = partial(people.season_board, closed)
    boards = board(), board(among_people=True), board(real_cards=True)
    return Season(closed, len(games), (min(dates), max(dates)) if dates else None, boards)

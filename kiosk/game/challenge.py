"""The daily challenge's cards and company. Both follow from the day's id alone."""

from random import Random

from kiosk.game.game import Game
from kiosk.game.match import Level, Player
from kiosk.game.rules import Rules, Terms

RULES = Rules(chosen_deals=tuple(map(Terms, (3, 4, 5, 6))))
SEAT = 0
# This level's move depends on the position alone, so every challenger meets the same play.
OPPONENT = Level.STEADY


def game_of(day: str) -> Game:
    return Game.shuffled(RULES, Random(f"daily {day}"))


def players_with(name: str) -> tuple[Player, ...]:
    return tuple(Player(name) if seat == SEAT else Player(level=OPPONENT) for seat in RULES.seats)


def points_in(game: Game) -> tuple[int, ...]:
    """What the challenger's seat made in each deal."""
    return tuple(line.absolute[SEAT] for line in game.sheet.lines)

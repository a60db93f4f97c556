"""The daily challenge's cards and players. Both follow from the day's id alone."""

from functools import lru_cache
from random import Random

from kiosk.game.game import Game
from kiosk.game.match import Level, Player
from kiosk.game.moves import Bid, Play
from kiosk.game.rules import Rules, Terms

RULES = Rules(chosen_deals=tuple(map(Terms, (3, 4, 5, 6))))
SEAT = 0  # The challenger's.
# This level's move depends on the position alone, so every challenger meets the same play.
OPPONENT = Level.STEADY


def game_of(day: str) -> Game:
    return Game.shuffled(RULES, Random(f"daily {day}"))


def players_with(name: str) -> tuple[Player, ...]:
    return tuple(Player(name) if seat == SEAT else Player(level=OPPONENT) for seat in RULES.seats)


def written_moves(game: Game) -> str:
    """The moves so far as text, such as "1 0 2 AD TS"."""
    return " ".join(str(move.tricks) if isinstance(move, Bid) else move.code for move in game.moves)


@lru_cache(maxsize=4)  # The list's screen asks on every frame whether a try can go on.
def game_after(day: str, moves: str) -> Game:
    """The day's game after these written moves. Raises ValueError if they do not fit its cards."""
    game = game_of(day)
    for code in moves.split():
        seat = game.turn or 0
        game = game.after(Bid(seat, int(code)) if code.isdecimal() else Play.parse(seat, code))
    return game

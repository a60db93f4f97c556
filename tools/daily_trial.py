"""Plays many days of the daily challenge, to see how far its score is skill: `python -m tools.daily_trial [DAYS]`."""

import sys
from collections.abc import Callable
from functools import cache, partial
from statistics import mean
from typing import NamedTuple

from kiosk.bots import choose, use_one_thread
from kiosk.bots.verdict import JudgedMove, Verdict, decisions
from kiosk.game import Game, Level
from kiosk.game.challenge import OPPONENT, SEAT, game_of
from kiosk.resources import WEIGHTS, resource

_DAYS = 60
_SEED = 1  # The judge searches with seed 0. With the same seed, `master` would always agree with it.


class Score(NamedTuple):
    """A Score is one challenger's result on one day."""

    given_away: int
    points: int

    def matches(self, other: "Score") -> bool:
        """Return whether this score stands at least as high as the other on the day's list."""
        return (self.given_away, -self.points) <= (other.given_away, -other.points)


def played_by(level: Level, game: Game) -> Game:
    while game.turn is not None:
        game = game.after(choose(game.view(game.turn), level if game.turn == SEAT else OPPONENT, _SEED))
    return game


def played_knowing_the_cards(game: Game) -> Game:
    """Play as a challenger who knows every hand and every reply, and takes the most points at the table."""
    while not game.over:
        game = _best_ending(game, game.deal.number)
    return game


def _best_ending(game: Game, deal: int) -> Game:
    if game.turn is None or game.deal.number > deal:
        return game
    view = game.view(game.turn)
    moves = view.legal_moves if view.seat == SEAT else (choose(view, OPPONENT, _SEED),)
    return max((_best_ending(game.after(move), deal) for move in moves), key=lambda end: end.sheet.totals[SEAT])


def main(days: int) -> None:
    use_one_thread()
    from kiosk.bots.network import Network
    from kiosk.bots.trained import Trained

    costs = cache(Trained(Network.load(resource(WEIGHTS))).costs)

    def score(game: Game) -> Score:
        judged = (JudgedMove(made, judgement) for made in decisions(game, SEAT) if (judgement := costs(made.view)))
        return Score(Verdict(tuple(judged)).given_away, game.sheet.totals[SEAT])

    challengers: dict[str, Callable[[Game], Game]] = {level: partial(played_by, level) for level in Level}
    challengers["knowing the cards"] = played_knowing_the_cards
    scores = {name: [score(play(game_of(f"trial {day}"))) for day in range(days)] for name, play in challengers.items()}
    print("challenger, mean given away, mean at the table, days level with master or ahead: by score, by the table")
    for name, own in scores.items():
        pairs = list(zip(own, scores[Level.MASTER], strict=True))
        by_score = len([day for day, masters in pairs if day.matches(masters)])
        by_table = len([day for day, masters in pairs if day.points >= masters.points])
        given_away = mean(day.given_away for day in own)
        print(f"{name:18} {given_away:6.1f} {mean(day.points for day in own):+7.1f} {by_score:4} {by_table:4}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else _DAYS)

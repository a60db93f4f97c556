"""Asks the coach to review a finished game, and keeps the answers."""

from concurrent.futures import Future
from enum import Enum, auto
from itertools import accumulate

from kiosk.bots.advice import Mistake, Review
from kiosk.bots.thinking import Thinking
from kiosk.game import Game


class Progress(Enum):
    """This says how far the coach is with a question. It is AWAY if it was not asked, or could not answer."""

    THINKING = auto()
    AWAY = auto()
    DONE = auto()


class Findings:
    """These are the mistakes that the coach has found so far in one seat's game.

    Each method takes a deal's number to mean that deal, or None to mean the costliest mistakes of the whole game.
    """

    def __init__(self, thinker: Thinking, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat
        self._thinker = thinker
        self._answers: dict[int | None, Future[Review | None]] = {}
        # How many moves were made before each deal.
        self._starts = list(accumulate((len(deal.moves) for deal in game.deals), initial=0))

    def ask(self, number: int | None = None) -> None:
        if self.progress(number) is Progress.AWAY:
            self._answers[number] = self._thinker.ask_review(self.game, self.seat, deal=number)

    def stop(self, number: int | None = None) -> None:
        if self.progress(number) is Progress.THINKING:
            self._answers.pop(number).cancel()

    def progress(self, number: int | None = None) -> Progress:
        answer = self._answers.get(number)
        if answer and not answer.done():
            return Progress.THINKING
        return Progress.DONE if answer and answer.result() else Progress.AWAY

    def in_deal(self, number: int) -> dict[int, Mistake]:
        """Return a deal's known mistakes, by the number of their move in the deal, from 1."""
        start, end = self._starts[number - 1 : number + 1]
        reviews = [review for answer in self._answers.values() if answer.done() and (review := answer.result())]
        found = (mistake for review in reviews for mistake in review.mistakes)
        return {mistake.revision - start + 1: mistake for mistake in found if start <= mistake.revision < end}

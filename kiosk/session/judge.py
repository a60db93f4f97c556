"""Judges the guests' choices in the background, and keeps the answers until the verdict is wanted.

The *costs* of a position are the points that each legal move would give away against the best one.
"""

from concurrent.futures import Future
from enum import Enum, auto

from kiosk.bots.thinking import Thinking
from kiosk.bots.verdict import Costs, JudgedMove, Verdict, decisions
from kiosk.game import Game, SeatView
from kiosk.session.table import Table


class Progress(Enum):
    """This says how far the judging has come."""

    THINKING = auto()
    AWAY = auto()  # The thinking process has failed, so some moves are not judged.
    DONE = auto()


class Judge:
    """A judge asks for the costs of each position once.

    The answers are looked up by what the mover sees, and not by the move's number, so a take-back cannot mix them up.
    """

    def __init__(self, thinker: Thinking) -> None:
        self._thinker = thinker
        self._answers: dict[SeatView, Future[Costs | None]] = {}

    def follow(self, table: Table) -> None:
        """From now on, judge each position at this table while the person to move is still thinking about it."""
        table.listen(lambda moments: self._look_at(table))
        self._look_at(table)

    def ask(self, view: SeatView) -> Future[Costs | None]:
        """Ask for a position's costs, unless that was done before and neither failed nor was cancelled."""
        answer = self._answers.get(view)
        if answer is None or _failed(answer):
            answer = self._answers[view] = self._thinker.ask_costs(view)
        return answer

    def _look_at(self, table: Table) -> None:
        """Ask for the costs of the present position, if a person is to move and has a choice."""
        seat = table.turn
        if seat is not None and seat in table.match.people and len((view := table.view(seat)).legal_moves) > 1:
            self.ask(view)


class VerdictRequest:
    """This is the verdict on one seat's game, which grows as the judge's answers arrive."""

    def __init__(self, judge: Judge, game: Game, seat: int) -> None:
        self.game = game
        self.seat = seat
        self._asked = [(decision, judge.ask(decision.view)) for decision in decisions(game, seat)]

    @property
    def moves_to_judge(self) -> int:
        return len(self._asked)

    @property
    def verdict(self) -> Verdict:
        """The moves that have been judged so far."""
        answered = ((decision, _costs(answer)) for decision, answer in self._asked)
        return Verdict(tuple(JudgedMove(decision, costs) for decision, costs in answered if costs))

    def progress(self, deal: int | None = None) -> Progress:
        """Say how far the judging of one deal has come, or with None that of the whole game."""
        answers = [answer for decision, answer in self._asked if deal in (None, decision.view.deal.number)]
        if not all(answer.done() for answer in answers):
            return Progress.THINKING
        return Progress.AWAY if any(map(_failed, answers)) else Progress.DONE

    def cancel(self) -> None:
        for _decision, answer in self._asked:
            answer.cancel()


def _costs(answer: Future[Costs | None]) -> Costs | None:
    return answer.result() if answer.done() and not answer.cancelled() else None


def _failed(answer: Future[Costs | None]) -> bool:
    return answer.done() and _costs(answer) is None

"""Forwarder: use `kiosk.bots.questions`."""

from kiosk.bots.questions import MOST_MISTAKES, Question, T, decisions, hint, move, review
from kiosk.bots.questions import Questions as Errand

__all__ = ["MOST_MISTAKES", "Errand", "Question", "T", "decisions", "hint", "move", "review"]

"""The rules of Up&Down as immutable values: no input, output, clock or randomness of its own."""

from kiosk.game.cards import Card, Hand, Rank, Suit, in_deck_order, legal_cards, winning_position
from kiosk.game.deal import Deal, Trick
from kiosk.game.events import DealScored, Dealt, Event, GameOver, HandsTurned, TrickTaken
from kiosk.game.game import Game, Hands
from kiosk.game.match import MAX_NAME_LENGTH, Level, Mark, Match, Player, TypedName, clean_name, name_key
from kiosk.game.moves import Bid, IllegalMove, Move, Play, Reason
from kiosk.game.rules import (
    BACKYARD,
    CLASSIC,
    COMPANIES,
    HOUSE_RULES,
    Bids,
    Rules,
    clockwise_from,
    seat_after,
    with_item,
)
from kiosk.game.sheet import Line, Outcome, Points, Sheet, absolute_points, outcome
from kiosk.game.tally import Tally
from kiosk.game.terms import Special, Terms
from kiosk.game.view import SeatView

__all__ = [
    "BACKYARD",
    "CLASSIC",
    "COMPANIES",
    "HOUSE_RULES",
    "MAX_NAME_LENGTH",
    "Bid",
    "Bids",
    "Card",
    "Deal",
    "DealScored",
    "Dealt",
    "Event",
    "Game",
    "GameOver",
    "Hand",
    "Hands",
    "HandsTurned",
    "IllegalMove",
    "Level",
    "Line",
    "Mark",
    "Match",
    "Move",
    "Outcome",
    "Play",
    "Player",
    "Points",
    "Rank",
    "Reason",
    "Rules",
    "SeatView",
    "Sheet",
    "Special",
    "Suit",
    "Tally",
    "Terms",
    "Trick",
    "TrickTaken",
    "TypedName",
    "absolute_points",
    "clean_name",
    "clockwise_from",
    "in_deck_order",
    "legal_cards",
    "name_key",
    "outcome",
    "seat_after",
    "winning_position",
    "with_item",
]

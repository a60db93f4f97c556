"""Who plays on the box's own screen, and how their touches become moves."""

from collections.abc import Callable
from functools import partial
from math import inf

from kiosk.game import JOKER, Bid, Move, Play, SeatView, seat_after
from kiosk.i18n import _
from kiosk.session.hints import HintRequest
from kiosk.session.table import Table
from kiosk.text.coach import COACH_AWAY
from kiosk.ui.kit.geometry import Point
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Confirm
from kiosk.ui.table import layout
from kiosk.ui.table.hand import LargeHand
from kiosk.ui.table.hidden_hands import HiddenHands
from kiosk.ui.table.layout import Layout
from kiosk.ui.table.playback import Playback
from kiosk.ui.table.strip import without_call
from kiosk.ui.table.turns import Turn, why_not

_LAST_CARD_PAUSE = 0.6  # Seconds before a hand's last card plays itself.


class Seating:
    """The seating says whose hands are on the box's screen, and where each seat is drawn."""

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table = table
        self._playback = playback
        self._match = table.match  # As it was at the last update.
        self._last_hidden_deal = 0  # The number of the last deal in which hands were hidden.
        # This seat faces the next across the box. It is kept, so that no place moves when a friend comes or goes.
        self._opposite = self._first_of_two_neighbours()

    @property
    def at_screen(self) -> tuple[int, ...]:
        return self._table.seats_at_screen

    @property
    def solo(self) -> int | None:
        """The seat of a lone guest. One whose friends have just left keeps a hidden hand until the next deal."""
        alone = len(self._table.match.people) == 1 and self.at_screen
        return self.at_screen[0] if alone and self._playback.moment.deal.number > self._last_hidden_deal else None

    @property
    def hidden(self) -> tuple[int, ...]:
        """The seats whose hands show only while their name plate or their button is held."""
        return () if self.solo is not None or self._table.match.open_hands else self.at_screen

    @property
    def table_layout(self) -> Layout:
        match = self._table.match
        players = match.rules.players
        if (solo := self.solo) is not None:
            return layout.alone(players, solo)
        if not match.facing:
            return layout.in_company(layout.sides(players, None), ())
        return layout.in_company(layout.sides(players, self._opposite), match.people)

    def _first_of_two_neighbours(self) -> int | None:
        """If just two people play, in neighbouring seats, return the seat that the other follows in play."""
        match = self._table.match
        pair = match.people if len(match.people) == 2 else ()
        return next((seat for seat in pair if seat_after(seat, 1, match.rules.players) in pair), None)

    def update(self) -> None:
        """Notice whether a seat has changed hands."""
        if len(self._match.people) == 1 and len(self._table.match.people) == 2:
            self._opposite = self._first_of_two_neighbours()
        if len(self._match.people) > 1 and not self._match.open_hands:
            self._last_hidden_deal = self._playback.moment.deal.number
        if self._match is not self._table.match and self._playback.resting:
            self._playback.moment = self._table.moment()
        self._match = self._table.match


class MoveInput:
    """Takes the move of the person at the screen: a first touch picks it, and a second makes it.

    The joker takes one more for its call. A forced card takes one fewer, unless that would betray a hidden hand.
    """

    def __init__(
        self,
        host: Host,
        table: Table,
        seating: Seating,
        move_at: Callable[[Point], Move | None],
        reset_focus: Callable[[], None],
    ) -> None:
        """`move_at` finds the move that is drawn at a point of an open hand."""
        self.view: SeatView | None = None  # Of the person at the screen who is to move.
        self.plays_itself_at = inf
        self.large_hand = LargeHand(host, self._choose)
        self.hidden_hands = HiddenHands(host, self._let_go)
        self._host = host
        self._table = table
        self._seating = seating
        self._move_at = move_at
        self._reset_focus = reset_focus
        self._revision = -1  # The table's revision when `view` was taken.
        self._picked: Move | None = None  # By a first touch or by the keys. The next touch makes it.
        self._refused: Move | None = None
        self._calling = False  # The joker has left the hand, and waits for its call.
        self._request: HintRequest | None = None

    @property
    def awaited(self) -> SeatView | None:
        """The view of the person whose choice the table is waiting for."""
        return self.view if self.plays_itself_at == inf else None

    @property
    def coach_is_thinking(self) -> bool:
        return self._request is not None and not self._request.answered

    def turn(self, note: str) -> Turn | None:
        """Return what is needed to draw the awaited person's turn."""
        if self.awaited is None:
            return None
        hint = self._request.hint if self._request else None
        put_back = self._put_joker_back if self._calling else None
        return Turn(self.awaited, hint, self._refused, self._choose, note, self._picked, self._pick, put_back)

    def notice_turn(self, resting: bool) -> bool:
        """Begin or end a turn to match the table, and return True if one began. A turn waits for animations to end."""
        seat = self._table.turn
        if seat is None or seat not in self._seating.at_screen or not resting:
            if self.view:
                self.end_turn()
            return False
        if self.view and self._revision == self._table.revision:
            return False
        self.end_turn()
        view = self._table.view(seat)
        self.view = view
        self._revision = self._table.revision
        last_card = not view.deal.bidding and len(view.hand) == 1
        if last_card and (view.deal.size > 1 or self._seating.solo is None):
            self.plays_itself_at = self._host.now + _LAST_CARD_PAUSE * self._host.pace
        else:
            self._host.cue("turn")
        return True

    def play_last_card(self) -> bool:
        """Play a hand's last card if its pause is over, and return whether it was played. A joker is then called."""
        if self.view is None or self._host.now < self.plays_itself_at:
            return False
        self.large_hand.released_at = None
        self.plays_itself_at = inf
        self._make(Play(self.view.seat, self.view.hand[0]))
        if self._calling:
            self._host.cue("turn")
        return True

    def end_turn(self) -> None:
        if self._request:
            self._request.cancel()
        self.view = None
        self._picked = None
        self._refused = None
        self._request = None
        self.plays_itself_at = inf
        self._calling = False
        self.large_hand.rest()
        self._reset_focus()

    def put_down(self) -> bool:
        """Close an open hand and drop what is picked. Return False if there was nothing to put down."""
        if self._calling:
            self._put_joker_back()
            return True
        if self.hidden_hands.seat is None and not self.large_hand.lifted and not self._picked:
            return False
        self.hidden_hands.close()
        self._picked = None
        self.large_hand.lift(None)
        return True

    def forget_touches(self) -> None:
        """Drop what is picked or held, since another screen has covered the table."""
        self._picked = None
        self.hidden_hands.forget()
        self.large_hand.lift(None)

    def ask_for_hint(self, seat: int) -> None:
        """Ask the coach. Where somebody's rating is at stake, the first hint has to be confirmed."""
        consult = partial(self._consult, seat)
        if self.coach_is_thinking or not self._table.match.rating_at_stake:
            consult()
        else:
            question = Confirm(
                self._host,
                lambda: _("Take a hint?"),
                lambda: _("The game is rated up to here, and no further."),
                lambda: _("Hint"),
                consult,
                for_good=True,
            )
            self._host.push(question)

    def collect_hint(self) -> bool:
        """Pick the hinted move once the coach has answered, and return True when that happens."""
        if self._request is None or not self._request.collect():
            return False
        if self._request.hint is None:
            self._host.toast(_(COACH_AWAY))
            return False
        move = self._request.hint.move
        self._refused = None
        if isinstance(move, Play) and self._seating.solo is not None:
            self.large_hand.lift(move.card)
        else:  # The others must not see the hint for a hidden hand.
            self._picked = None if move.seat in self._seating.hidden else without_call(move)
        return True

    def _consult(self, seat: int) -> None:
        if self._request is None or self._request.failed:
            self._request = HintRequest(self._table, seat, self._host.parts.thinker.ask_hint)

    def _let_go(self, point: Point) -> None:
        """Pick the move under a finger that was holding a hand open. Looking at a hand never makes a move."""
        move = None if self._calling else self._move_at(point)
        if move and self.view and move.seat == self.view.seat and (isinstance(move, Bid) or self.view.legal_cards):
            self._pick(move)
            self._host.guard()  # A sliding finger may bounce on the glass.

    def _pick(self, move: Move) -> None:
        """Mark a move as picked or, if it is illegal, as refused."""
        allowed = self.view is not None and not why_not(self.view, move)
        self._refused = None if allowed else move
        self._picked = move if allowed else None

    def _choose(self, move: Move) -> None:
        """Pick a move, or make it if it is picked already. A large hand lifts its card before it calls this."""
        if self.view is None:
            return
        hidden = move.seat in self._seating.hidden
        at_once = isinstance(move, Play) and (self._seating.solo is not None or move.call is not None)
        forced = isinstance(move, Play) and len(self.view.legal_cards) == 1 and not hidden
        if why_not(self.view, move):
            self._pick(move)
            if not hidden:  # A sound would tell the others that the hand has such a card.
                self._host.cue("refusal")
        elif at_once or forced or self._picked == move:
            self._make(move)
            self._host.guard()
        else:
            self._pick(move)

    def _make(self, move: Move) -> None:
        """Submit a move. A joker that has no call yet is laid on the table to wait for one."""
        if move == Play(move.seat, JOKER):
            self._calling = True
            self._picked = None
            self._refused = None
            self.hidden_hands.moved(move.seat)
            self.large_hand.rest()
            self.large_hand.released_at = self._seating.table_layout.places[move.seat].spot.card
            self._reset_focus()
        else:
            self._submit(move)

    def _put_joker_back(self) -> None:
        self._calling = False
        self._reset_focus()
        self._host.guard()

    def _submit(self, move: Move) -> None:
        self._table.submit(move, self._revision)
        self.hidden_hands.moved(move.seat)
        self.end_turn()

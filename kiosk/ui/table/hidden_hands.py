"""Tracks which of the people who share the screen is looking at their hidden hand."""

from collections.abc import Callable
from math import inf

from kiosk.inputs import Phase
from kiosk.ui.kit.geometry import Point
from kiosk.ui.screen import Host

KEYS_PEEK = 8.0  # Keys cannot hold a name plate, so a hand opened with them closes after this many idle seconds.


class HiddenHands:
    """Tracks who is looking at their hidden hand: one person, while they hold their name plate or button."""

    def __init__(self, host: Host, let_go: Callable[[Point], object]) -> None:
        """`let_go` is told where a finger that held a hand open has left the screen."""
        self.seat: int | None = None  # Whose hand is open.
        self.finger: Point | None = None  # Where the finger that holds it open has slid to.
        self.practised: set[int] = set()  # Seats that have made a move, and so been told to cover their cards.
        self.reading = False  # The hint's reason is shown in place of the cards.
        self.closes_at = inf
        self._host = host
        self._let_go = let_go
        self._by_button = False
        self._held: list[int] = []  # The seats whose buttons are down, the earliest first.

    def close(self) -> None:
        self.seat = None
        self.finger = None
        self.closes_at = inf
        self.reading = False
        self._by_button = False

    def update(self) -> None:
        if self._host.now >= self.closes_at:
            self.close()

    def toggle_reading(self) -> None:
        self.reading = not self.reading

    def keep_open(self) -> None:
        """Put off the closing of a hand that was opened with the `ok` key."""
        if self.closes_at < inf:
            self.closes_at = self._host.now + KEYS_PEEK

    def toggle(self, seat: int) -> None:
        """Open or close a hand with the `ok` key."""
        was = self.seat
        self.close()
        if was != seat:
            self.seat = seat
            self.closes_at = self._host.now + KEYS_PEEK
        self._host.guard()

    def button(self, seat: int, phase: Phase) -> None:
        """Follow a seat button. Of several that are held, the first opens its hand, and the next waits for it."""
        if phase is Phase.DOWN:
            self._held.append(seat)
        elif phase in (Phase.UP, Phase.CANCEL):
            self._held = [other for other in self._held if other != seat]
        if self._by_button and self.seat not in self._held:
            self.close()
        if self._held and not self._by_button and self.finger is None:
            self.close()
            self.seat = self._held[0]
            self._by_button = True

    def moved(self, seat: int) -> None:
        """Close the mover's hand, even if their button is still down."""
        self.practised.add(seat)
        if self.seat == seat:
            self.close()
            self.button(seat, Phase.UP)

    def forget(self) -> None:
        """Close the hand and forget the held buttons, since a covered screen will not hear their release."""
        self._held = []
        self.close()

    def follow(self, seat: int, phase: Phase, point: Point) -> None:
        """Follow a finger that came down on a name plate."""
        if phase is Phase.DOWN and not self._by_button:
            self.close()
            self.seat = seat
            self.finger = point
        elif self.seat == seat and self.finger is not None:
            self.finger = point
            if phase is Phase.UP:
                self._let_go(point)
            if phase is not Phase.MOVE:
                self.close()

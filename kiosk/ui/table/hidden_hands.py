"""Who is looking at their hidden hand. One person at a time, and only while they hold their spot."""

from collections.abc import Callable
from math import inf

from kiosk.game import Move
from kiosk.inputs import Phase
from kiosk.ui.kit.geometry import Point
from kiosk.ui.screen import Host

KEYS_PEEK = 8.0  # The five keys cannot hold a spot, so a hand opened with them closes after this many idle seconds.


class HiddenHands:
    def __init__(self, host: Host, let_go: Callable[[Point], object]) -> None:
        self.seat: int | None = None
        self.finger: Point | None = None
        self.pointing: Move | None = None  # Picked by a first touch or by the keys, and made by the next.
        self.practised: set[int] = set()  # Seats that have made a move, and so been told to cover their cards.
        self.reading = False  # The hint's reason is shown in place of the cards.
        self.closes_at = inf
        self._host = host
        self._let_go = let_go
        self._by_button = False
        self._held: list[int] = []

    def close(self) -> None:
        self.seat = self.finger = None
        self.closes_at = inf
        self.reading = False
        self._by_button = False

    def update(self) -> None:
        if self._host.now >= self.closes_at:
            self.close()

    def point(self, move: Move) -> None:
        self.pointing = move

    def toggle_reading(self) -> None:
        self.reading = not self.reading

    def keep_open(self) -> None:
        if self.closes_at < inf:
            self.closes_at = self._host.now + KEYS_PEEK

    def toggle(self, seat: int) -> None:
        """`ok` on a spot."""
        was = self.seat
        self.close()
        if was != seat:
            self.seat, self.closes_at = seat, self._host.now + KEYS_PEEK
        self._host.guard()

    def button(self, seat: int, phase: Phase) -> None:
        """Of several seat buttons held down, the first has the screen, and the next gets it on its release."""
        if phase is Phase.DOWN:
            self._held.append(seat)
        elif phase in (Phase.UP, Phase.CANCEL):
            self._held = [other for other in self._held if other != seat]
        if self._by_button and self.seat not in self._held:
            self.close()
        if self._held and not self._by_button and self.finger is None:
            self.close()
            self.seat, self._by_button = self._held[0], True

    def moved(self, seat: int) -> None:
        """A move closes the mover's hand, even if their button is still down."""
        self.practised.add(seat)
        if self.seat == seat:
            self.close()
            self.button(seat, Phase.UP)

    def forget(self) -> None:
        """Another screen takes the keys, so their release would go unheard."""
        self._held, self.pointing = [], None
        self.close()

    def follow(self, seat: int, phase: Phase, point: Point) -> None:
        """A finger that came down on a spot."""
        if phase is Phase.DOWN and not self._by_button:
            self.close()
            self.seat, self.finger = seat, point
        elif self.seat == seat and self.finger is not None:
            self.finger = point
            if phase is Phase.UP:
                self._let_go(point)
            if phase is not Phase.MOVE:
                self.close()

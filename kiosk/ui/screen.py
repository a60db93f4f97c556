"""What every screen is, and what it may ask of its host."""

from collections.abc import Mapping
from typing import Any, Protocol

from kiosk.game import Match
from kiosk.inputs import Key
from kiosk.session.phones import Pause
from kiosk.session.play import GameRunner
from kiosk.ui import routes
from kiosk.ui.fingers import HiddenHand
from kiosk.ui.kit.page import Page
from kiosk.ui.parts import Parts

GUARD = 0.35  # Seconds in which a second tap counts as part of the first.
QUIET = 0.6  # Somebody who drums on the screen to hurry it has stopped once this passes with no tap.


class Host(Protocol):
    """What a screen may ask of the program around it. `kiosk.ui.shell.Shell` provides it, and explains each call."""

    parts: Parts
    runner: GameRunner
    screens: list["Screen"]
    page: Page
    now: float
    keys_in_use: bool
    quitting: bool

    @property
    def pace(self) -> float: ...
    @property
    def asleep(self) -> bool: ...
    @property
    def pressed(self) -> str | None: ...
    def open(self, route: routes.Route) -> None: ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def pop_to(self, screen: "Screen") -> None: ...
    def replace(self, screen: "Screen") -> None: ...
    def reset(self, screen: "Screen") -> None: ...
    def guard(self, until_quiet: bool = False) -> None: ...
    def cue(self, name: str) -> None: ...
    def toast(self, message: str, low: bool = False) -> None: ...
    def stir(self) -> None: ...
    def choose(self, key: str, value: str | int | bool) -> None: ...
    def configure(self, values: Mapping[str, Any]) -> None: ...
    def apply_choices(self) -> None: ...


class Screen:
    """One page of the program. A subclass draws itself, and overrides the reactions that it needs."""

    overlay = False  # Drawn over the screen beneath it, which is veiled and takes no input.
    patience = 1.0  # How many times longer than usual it may be left alone.
    takes_text = False  # A real keyboard's letters go to `typed`, and its Backspace to `erase`.
    pause = Pause.PAUSED  # What phones are told while it is on top.
    match: Match | None = None  # The game that is being played on it.
    way_out = ""  # The menu's label for leaving a lesson or a challenge, untranslated; empty on other screens.

    def __init__(self, host: Host) -> None:
        self.host = host
        self.parts = host.parts
        self.focus: str | None = None  # A control's id; None leaves the focus on the default control.

    @property
    def table_at_rest_since(self) -> float | None:
        """When its animations of the saved game ended: `inf` while they run, and None if it does not show that game."""
        return None

    @property
    def hidden_hands(self) -> tuple[HiddenHand, ...]:
        """The hands on it that guests cover with a palm, whose touches must be ignored."""
        return ()

    def draw(self, page: Page) -> None:
        """Declare the whole page. It runs whenever the loop wakes, so it is quick and changes nothing."""
        raise NotImplementedError

    def update(self) -> None:
        """Do what is due by `host.now`. Runs before `draw` while this is the top screen."""

    def key(self, key: Key) -> bool:
        """Handle a key before anything else does. Return True to keep it from the focus, `back` and `menu`."""
        return False

    def typed(self, letter: str) -> None:
        """Take one character from a real keyboard."""

    def erase(self) -> None:
        """Take back the last character."""

    def skip(self) -> None:
        """A touch went down, `ok` was pressed or a letter typed: finish whatever is moving."""

    def back(self) -> None:
        self.host.pop()

    def menu(self) -> None:
        self.host.open(routes.Menu())

    def covered(self) -> None:
        """React to losing the top of the stack, or to the box reaching an idle stage."""

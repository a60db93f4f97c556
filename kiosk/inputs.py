"""What a guest can do to the box. Fingers, mice, keys and buttons all arrive as these values."""

from collections.abc import Hashable
from enum import Enum, StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """What a button or a key means."""

    LEFT = "left"
    RIGHT = "right"
    OK = "ok"
    BACK = "back"
    MENU = "menu"
    SEAT1 = "seat1"
    SEAT2 = "seat2"
    SEAT3 = "seat3"
    SEAT4 = "seat4"
    POWER = "power"


SEAT_ACTIONS = (Action.SEAT1, Action.SEAT2, Action.SEAT3, Action.SEAT4)


class Phase(Enum):
    """The stage that a press or a touch has reached."""

    DOWN = "down"
    REPEAT = "repeat"  # Left or right is still held.
    MOVE = "move"
    UP = "up"
    CANCEL = "cancel"  # Ended without the guest letting go: a stuck button, a lost device.


class Key(NamedTuple):
    """A keyboard key or GPIO button going DOWN, REPEATing, coming UP or being CANCELled."""

    action: Action
    phase: Phase


class Touch(NamedTuple):
    """A finger or a held mouse button landing, moving or lifting. Its place is in pixels of the landscape picture."""

    phase: Phase
    x: float
    y: float
    contact: Hashable = 0  # Tells apart the things that touch the panel at once.


class Edit(Enum):
    """A keyboard's keys that mean something else while text is being typed."""

    ERASE = "erase"
    LEAVE = "leave"
    UP = "up"
    DOWN = "down"


class Typed(NamedTuple):
    """A letter or an editing key from a real keyboard. It is sent only while the screen takes text."""

    what: str | Edit


class Notice(Enum):
    """An event that comes from the system, and not from a guest's touch or key."""

    QUIT = "quit"  # The window was closed, or the system asks the program to end.
    REDRAW = "redraw"  # The picture was lost or the canvas replaced.


Input = Key | Touch | Typed | Notice

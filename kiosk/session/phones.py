"""What the screens know of the guests' phones. `kiosk.web.link.PhoneLink` is the real thing."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Protocol


class Pause(StrEnum):
    """Why the box does not show the game, as the phones are told it."""

    NONE = ""
    PAUSED = "paused"
    ASKING = "asking"  # "Still playing?"


class Invitation(NamedTuple):
    url: str  # Holds a token that claims one seat, once. It belongs on the screen, never in a log.
    matrix: tuple[str, ...]  # The QR code's rows without a margin: "1" is dark and "0" light.


class Phones(Protocol):
    """For the drawing thread. Nothing here blocks, and the loop is woken when an answer changes."""

    @property
    def problem(self) -> str | None:
        """What is wrong, in the screen's language."""

    def connected(self, seat: int) -> bool:
        """Whether the phone that holds this seat is in touch now."""

    def invite(self, seats: Collection[int]) -> None:
        """These seats' codes are on show. Every other token stops working."""

    def invitation(self, seat: int) -> Invitation | None:
        """An invited seat's code; None until it is ready, and while no phone could reach the box."""

"""What a game knows of the guests' phones: which seat each holds, and the names typed on them.

A name that was typed on a phone belongs to its guest, and moves with that phone to another seat.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Protocol

from kiosk.game import Match, Player, TypedName, name_key, with_item


def named(match: Match, seat: int, name: str, typed: TypedName | None = None) -> Match:
    """Rename a seat. Without `typed`, the name was given on the box and stays with the seat."""
    player = match.players[seat]._replace(name=name)
    return match._replace(players=with_item(match.players, seat, player), typed=with_item(match.typed, seat, typed))


def named_by_phone(match: Match, seat: int, name: str) -> Match:
    """Give a seat the name that was typed on its phone."""
    return named(match, seat, name, TypedName(match.phones[seat], _name_from_the_box(match, seat)))


def seated(match: Match, seat: int, phone: str) -> Match:
    """Put a phone in this seat, and take it out of any other. `phone` is the digest of its secret."""
    others = tuple("" if holder == phone else holder for holder in match.phones)
    match = match._replace(phones=with_item(others, seat, phone))
    # A seat that this phone named may have gone back to the screen since, so look in `typed` and not in `phones`.
    for left, typed in enumerate(match.typed):
        if typed and typed.phone == phone and left != seat:
            return _with_name_moved(match, left, seat)
    return match


def _with_name_moved(match: Match, left: int, taken: int) -> Match:
    """Move a typed name to its phone's new seat, unless that was named on the box. Two typed names swap."""
    after = _with_name_of(match, taken, match, left) if _is_free_to_name(match, taken) else match
    if match.typed[taken]:
        return _with_name_of(after, left, match, taken)
    old_name = _name_from_the_box(match, left)
    after = named(after, left, "")
    in_use = any(name_key(player.name) == name_key(old_name) for player in after.players)
    return after if in_use else named(after, left, old_name)


def _with_name_of(match: Match, seat: int, source: Match, source_seat: int) -> Match:
    """Give this seat the name that was typed for a seat of `source`."""
    typed = source.typed[source_seat]
    assert typed
    name = source.players[source_seat].name
    return named(match, seat, name, TypedName(typed.phone, _name_from_the_box(match, seat)))


def _is_free_to_name(match: Match, seat: int) -> bool:
    """Whether the seat is a nameless guest's, or has a name that was typed on a phone."""
    return match.typed[seat] is not None or match.players[seat] == Player()


def _name_from_the_box(match: Match, seat: int) -> str:
    """Return the name that the seat had before any phone typed one."""
    typed = match.typed[seat]
    return typed.replaced if typed else match.players[seat].name


class Pause(StrEnum):
    """This tells the phones why the box does not show their game."""

    NONE = ""
    PAUSED = "paused"
    ASKING = "asking"  # "Still playing?"


class Invitation(NamedTuple):
    """An invitation is the QR code with which a phone claims one seat."""

    url: str  # Holds a token that claims one seat, once. It belongs on the screen, never in a log.
    matrix: tuple[str, ...]  # The QR code's rows without a margin: "1" is dark and "0" light.


class Phones(Protocol):
    """This is what the screens may ask of the phones. `kiosk.web.link.PhoneLink` implements it.

    Nothing here blocks, and the drawing loop is woken when an answer changes.
    """

    @property
    def problem(self) -> str | None:
        """What is wrong, in the screen's language."""

    def connected(self, seat: int) -> bool:
        """Whether the phone that holds this seat is in touch now."""

    def invite(self, seats: Collection[int]) -> None:
        """Make codes for these seats. Every other code stops working."""

    def invitation(self, seat: int) -> Invitation | None:
        """An invited seat's code; None until it is ready, and while no phone could reach the box."""

"""What the link and the server tell each other, a JSON line at a time."""

import zlib
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

Json = dict[str, Any]


class Bulletin(NamedTuple):
    """A bulletin is all that the server knows of the game, and replaces the last. It holds only phones' hands."""

    game: str  # The id of the game being played on the box; "" for none.
    views: dict[str, Json]  # By the digest of a seat's secret.
    tokens: dict[str, int]  # The seat that each token on show claims.
    ending: Json | None  # How the last game with phones ended. It is all public.
    deck: dict[str, str]  # Files by the name that the page asks for: "ru/AS", "back".
    names: Json | None = None  # The players' by language, if a phone that scans a code is to be asked whose it is.
    unfinished: list[str] | None = None  # The ids of the games that can be continued; None until the box has said.
    hidden_names: Sequence[str] = ()  # The keys of the names that no guest may take.


NO_NEWS = Bulletin("", {}, {}, None, {})


class ServerProblem(StrEnum):
    """This is a reason why phones cannot join."""

    BLOCKED = "blocked"
    PORT_IN_USE = "port in use"
    PORT_REFUSED = "port refused"
    NO_NETWORK = "no network"
    WRONG_ADDRESS = "wrong address"
    ADDRESS_CHANGED = "address changed"
    STOPPED = "stopped"


class Status(NamedTuple):
    """A status is the server's state as the link knows it. Each replaces the last."""

    origin: str  # Where phones find the box, as in http://10.42.0.1:8080; "" while they cannot.
    problem: str  # A `ServerProblem`, or "".
    connected: list[str]  # The digests of the phones in touch.
    codes: dict[str, list[str]]  # Each token's QR code.


STARTING = Status("", "", [], {})


class Request(NamedTuple):
    """A request is something that a phone wants. The server has checked its shape, and the link decides."""

    digest: str
    kind: str  # claim, bid, play, name, here, hint, take back, agree or refuse.
    text: str = ""  # The token, the card with any call, or the name.
    tricks: int = 0
    revision: int = 0
    asker: int = 0  # The seat whose take-back is agreed to or refused.


def edition(deck: Mapping[str, str]) -> str:
    """Return a checksum of the deck for every card's address, so that a phone's cache never shows an old deck."""
    return f"{zlib.crc32(ascii(list(deck.values())).encode()):08x}"


def invitation_url(origin: str, token: str) -> str:
    # After "#", so a scanner that fetches the link to preview it neither sends the token nor spends it.
    return f"{origin}/#{token}"

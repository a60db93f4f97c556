"""Where a guest can go, as values. A screen opens one with `host.open(route)`, and `router` knows what it shows."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.game import Match, Player, Sheet


@dataclass(frozen=True)
class Route:
    """Routes of different kinds are never equal."""


class Home(Route):
    """The first screen. It leaves the game in play."""


class Menu(Route): ...


class Lesson(Route): ...


class Daily(Route): ...


class HowToPlay(Route): ...


class Looks(Route): ...


class Leaderboard(Route): ...


class Unfinished(Route): ...


class PhoneCodes(Route): ...


class Notices(Route): ...


class StillPlaying(Route): ...


class Attract(Route): ...


class Owner(Route):
    """The owner's menu, by way of the PIN."""


class Welcome(Route):
    """For the owner of a box that has no PIN yet."""


class ShutDown(Route): ...


@dataclass(frozen=True)
class NewGame(Route):
    real_cards: bool = False
    company: tuple[Player, ...] = ()  # Who is seated to begin with.


@dataclass(frozen=True)
class PlayerPage(Route):
    name: str
    real_cards: bool = False  # It opens at that rating, which the person must have.


@dataclass(frozen=True)
class Start(Route):
    match: Match
    phones: bool = False  # Show the codes for phones first.


@dataclass(frozen=True)
class Resume(Route):
    match: Match


@dataclass(frozen=True)
class DealResult(Route):
    sheet: Sheet
    players: tuple[Player, ...]
    wait: float | None = None  # Seconds after which it closes by itself.
    pupil: int | None = None  # The seat to which the settling-up is explained.


@dataclass(frozen=True)
class ScoreSheet(Route):
    sheet: Sheet
    players: tuple[Player, ...]
    you: bool = True  # A lone guest with no name is "You".
    review: Callable[[], object] | None = None  # Opens the review of that game.
    correct: Callable[[Sheet], object] | None = None  # If its lines may be put right, is given the corrected sheet.


@dataclass(frozen=True)
class Result(Route):
    match: Match


@dataclass(frozen=True)
class Review(Route):
    match: Match
    you: bool = True


@dataclass(frozen=True)
class AskName(Route):
    name: str
    done: Callable[[str], object]  # Is given the new name once the keyboard has closed.
    taken: tuple[str, ...] = ()  # The other seats' names.

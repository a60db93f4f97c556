"""Where a guest can go, as values. A screen opens one with `host.open(route)`, and `router` knows what it shows."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.game import Match, Player, Sheet


@dataclass(frozen=True)
class Route:
    """A place that a guest can go to, with whatever its screen needs to know."""


class Home(Route):
    """The first screen. It leaves the game in play."""


class Menu(Route):
    """The guests' menu."""


class Lesson(Route):
    """The lesson for somebody who has never played cards."""


class JokerLesson(Route):
    """The lesson on the joker. It leads back to the screen that opened it."""


class Daily(Route):
    """The daily challenge."""


class HowToPlay(Route):
    """The pages that explain the rules."""


class Looks(Route):
    """The choice of deck, back and table."""


class Unfinished(Route):
    """The list of games that were put aside."""


class PhoneCodes(Route):
    """The QR codes with which phones take their seats."""


class Notices(Route):
    """The list of the box's faults that guests may see."""


class StillPlaying(Route):
    """The question that is asked when a game has been left alone."""


class Attract(Route):
    """The game that computer players play while nobody is at the box."""


class Owner(Route):
    """The owner's menu, by way of the PIN."""


class Welcome(Route):
    """The first page for the owner of a box that has no PIN yet."""


class ShutDown(Route):
    """The question whether to switch the box off."""


@dataclass(frozen=True)
class NewGame(Route):
    """The screen on which the players and the rules are chosen."""

    real_cards: bool = False
    company: tuple[Player, ...] = ()  # Who is seated to begin with.


@dataclass(frozen=True)
class Leaderboard(Route):
    """The boards of the named players."""

    today: bool = False  # It opens at the daily challenge's list.


@dataclass(frozen=True)
class PlayerPage(Route):
    """One named person's rating and games."""

    name: str
    real_cards: bool = False  # It opens at that rating, which the person must have.


@dataclass(frozen=True)
class Start(Route):
    """The beginning of a new game."""

    match: Match
    phones: bool = False  # Show the codes for phones first.


@dataclass(frozen=True)
class Resume(Route):
    """A saved game, taken up where it was left."""

    match: Match


@dataclass(frozen=True)
class ScoreSheet(Route):
    """The whole score sheet of a game."""

    sheet: Sheet
    players: tuple[Player, ...]
    you: bool = True  # A lone guest with no name is "You".
    review: Callable[[], object] | None = None  # Opens the review of that game.
    correct: Callable[[Sheet], object] | None = None  # If its lines may be put right, is given the corrected sheet.
    locked_lines: int = 0  # So many of the first lines are corrected only with the owner's PIN.


@dataclass(frozen=True)
class Result(Route):
    """The winner and the totals of a finished game."""

    match: Match


@dataclass(frozen=True)
class Review(Route):
    """The coach's review of a finished game."""

    match: Match
    you: bool = True


@dataclass(frozen=True)
class AskPin(Route):
    """The keypad for the owner's PIN, in front of one action."""

    admit: Callable[[], object]  # Is called once the right PIN has closed the keypad.


@dataclass(frozen=True)
class AskName(Route):
    """The keyboard, for typing a player's name."""

    name: str
    done: Callable[[str], object]  # Is given the new name once the keyboard has closed.
    taken: tuple[str, ...] = ()  # The other seats' names.

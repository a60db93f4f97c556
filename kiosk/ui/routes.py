"""Where a guest can go, as values. A screen opens one with `host.open(route)`, and `router` knows what it shows."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.game import Match, Player, Sheet


class PlainRoute:
    """A route whose screen needs to be told nothing."""


class Home(PlainRoute):
    """The first screen. Going there takes the guests out of their game, which stays saved."""


class Menu(PlainRoute):
    """The guests' menu."""


class Lesson(PlainRoute):
    """The lesson for somebody who has never played cards."""


class JokerLesson(PlainRoute):
    """The lesson on the joker. It leads back to the screen that opened it."""


class Daily(PlainRoute):
    """The daily challenge."""


class HowToPlay(PlainRoute):
    """The pages that explain the rules."""


class Looks(PlainRoute):
    """The choice of deck, back and table."""


class Unfinished(PlainRoute):
    """The list of games that were put aside."""


class PhoneCodes(PlainRoute):
    """The QR codes with which phones take their seats."""


class Notices(PlainRoute):
    """The list of the box's faults that guests may see."""


class StillPlaying(PlainRoute):
    """The question that is asked when a game has been left alone."""


class Attract(PlainRoute):
    """The game that computer players play while nobody is at the box."""


class Owner(PlainRoute):
    """The owner's menu, by way of the PIN."""


class Welcome(PlainRoute):
    """The first page for the owner of a box that has no PIN yet."""


class ShutDown(PlainRoute):
    """The question whether to switch the box off."""


class NewGame(NamedTuple):
    """The screen on which the players and the rules are chosen."""

    real_cards: bool = False
    company: tuple[Player, ...] = ()  # Who is seated to begin with.


class Leaderboard(NamedTuple):
    """The boards of the named players."""

    today: bool = False  # It opens at the daily challenge's list.


class PlayerPage(NamedTuple):
    """One named person's rating and games."""

    name: str
    real_cards: bool = False  # It opens at the rating for real cards, which the person must have.


class Start(NamedTuple):
    """The beginning of a new game."""

    match: Match
    phones: bool = False  # Show the codes for phones first.


class Resume(NamedTuple):
    """A saved game, taken up where it was left."""

    match: Match


class ScoreSheet(NamedTuple):
    """The whole score sheet of a game."""

    sheet: Sheet
    players: tuple[Player, ...]
    you: bool = True  # A lone guest with no name is "You".
    review: Callable[[], object] | None = None  # Opens the review of that game.
    correct: Callable[[Sheet], object] | None = None  # Is given a corrected sheet. None forbids corrections.
    locked_lines: int = 0  # So many of the first lines are corrected only with the owner's PIN.


class Result(NamedTuple):
    """The winner and the totals of a finished game."""

    match: Match


class Review(NamedTuple):
    """The coach's review of a finished game."""

    match: Match
    you: bool = True  # A lone guest with no name is "You".


class AskPin(NamedTuple):
    """The keypad for the owner's PIN, in front of one action."""

    admit: Callable[[], object]  # Is called once the right PIN has closed the keypad.


class AskName(NamedTuple):
    """The keyboard, for typing a player's name."""

    name: str
    done: Callable[[str], object]  # Is given the new name once the keyboard has closed.
    taken: tuple[str, ...] = ()  # The other seats' names.


Route = (
    PlainRoute | NewGame | Leaderboard | PlayerPage | Start | Resume | ScoreSheet | Result | Review | AskPin | AskName
)

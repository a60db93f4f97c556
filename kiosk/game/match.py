"""A game together with who plays it: the value that is saved, resumed and kept for good."""

from enum import StrEnum
from operator import add
from typing import NamedTuple

from kiosk.game.game import Game
from kiosk.game.rules import Rules
from kiosk.game.sheet import Points, Sheet, Tally
from kiosk.spelling import unified, visible

MAX_NAME_LENGTH = 12


class Level(StrEnum):
    """How well a computer player plays, from the weakest up."""

    NOVICE = "novice"
    STEADY = "steady"
    EXPERT = "expert"
    MASTER = "master"


class Mark(StrEnum):
    """A note on a game that was not played in the ordinary way. The first mark ends the part that is rated."""

    HINTS = "hints"
    TAKEOVER = "takeover"  # A seat changed hands between a person and a computer player.
    LESSON = "lesson"  # It began as a lesson, which earlier versions saved as a game.
    SIMULATED = "simulated"  # Played by `updown simulate`, not on the table.
    TAKEBACK = "takeback"  # A move was taken back after somebody had answered it, or blind hands were turned up.
    OPEN_HANDS = "open-hands"  # People could see each other's cards.
    RENAMED = "renamed"  # A person who had played was given another person's name, or none.
    SEASON_ENDED = "season-ended"  # It was left in one season, and taken up in a later one.


# A game with any of these marks is left out of the totals that `updown scores` prints.
OUT_OF_TOTALS = frozenset((Mark.TAKEOVER, Mark.LESSON, Mark.SIMULATED, Mark.TAKEBACK, Mark.SEASON_ENDED))


def clean_name(typed: str) -> str:
    """A name as it is kept: visible, single-spaced and at most MAX_NAME_LENGTH characters."""
    return " ".join(visible(typed[: 20 * MAX_NAME_LENGTH]).split())[:MAX_NAME_LENGTH].strip()


def name_key(name: str) -> str:
    """A key that is equal for names that mean one person.

    Such are «Оля» and «оля », «Пётр» and «Петр», and «Аня» with either alphabet's A.
    """
    return unified(clean_name(name).casefold())


class Player(NamedTuple):
    """Whoever sits in a seat: a person or a computer player."""

    name: str = ""  # Empty for a guest who gave none, and for computer players: the screen names those.
    level: Level | None = None  # None for a person.

    @property
    def is_person(self) -> bool:
        return self.level is None


class TypedName(NamedTuple):
    """A note that a guest typed a seat's name on a phone, and of the name that it replaced."""

    phone: str  # As in `Match.phones`.
    replaced: str  # The name that the seat had from the box, or "".


class Checkpoint(NamedTuple):
    """A note of how a game stood at some moment, kept for the rating. `league/checkpoints.py` makes them."""

    players: tuple[Player, ...]  # Those who played since the checkpoint before.
    points: Points  # Relative, from the game's start, and with the deal in play finished by a computer player.
    tricks: int  # How much of the game had been played.


class Match(NamedTuple):
    """A game, its players, and how they play it."""

    id: str  # 16 random hex digits.
    players: tuple[Player, ...]  # By seat.
    game: Game | Tally
    phones: tuple[str, ...]  # By seat: the SHA-256, in hex, of the secret of the phone that holds it.
    typed: tuple[TypedName | None, ...]  # By seat.
    marks: frozenset[Mark] = frozenset()
    open_hands: bool = False  # The people play with their cards face up.
    facing: bool = False  # The box lies flat, and each person's hand faces their own side.
    away: tuple[str, ...] = ()  # By seat, or empty: the name of the guest who left it to a computer player.
    ahead: int = 0  # How far take-backs have put the revision ahead of the moves.
    answered: int = 0  # This many moves can no longer be taken back freely: another player has answered them.
    earlier: tuple[int, ...] = ()  # By seat, after "Play again": the total of the evening's games before this one.
    checkpoints: tuple[Checkpoint, ...] = ()  # A marked game is rated up to the last of them.
    season: int | None = None  # The season that it counts for, if that ended while it was left.

    @staticmethod
    def of(id: str, players: tuple[Player, ...], game: Game | Tally) -> "Match":
        """A match in which no phone holds a seat."""
        return Match(id, players, game, phones=("",) * len(players), typed=(None,) * len(players))

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    @property
    def evening(self) -> tuple[int, ...]:
        """Each seat's total over the evening's games, this one included."""
        return tuple(map(add, self.earlier, self.sheet.totals)) if self.earlier else self.sheet.totals

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def revision(self) -> int:
        """A number that rises with each move and each take-back. A move names it, so that a late one is dropped."""
        return self.ahead + (self.game.revision if isinstance(self.game, Game) else 0)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people play."""
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def begun(self) -> bool:
        """Whether a person has made a move."""
        game = self.game
        if self.sheet.lines:
            return True
        if isinstance(game, Tally):
            return game.has_entries
        # Whoever moved may have left the seat since.
        return any(move.seat in self.people or Mark.TAKEOVER in self.marks for move in game.deal.moves)

    @property
    def counts_in_totals(self) -> bool:
        """Whether the game counts in the totals of `updown scores`. For the ratings, see `still_rated`."""
        return not self.marks & OUT_OF_TOTALS

    @property
    def still_rated(self) -> bool:
        """Whether the next move will count for the ratings."""
        return not self.marks and not (self.open_hands and len(self.people) > 1)

    @property
    def rating_at_stake(self) -> bool:
        """Whether a hint would end somebody's rated game, and so has to be confirmed."""
        return self.still_rated and any(player.name for player in self.players)

    def returning(self, seat: int) -> Player:
        """Who takes a computer player's seat: the guest who left it, unless their name is in use by now."""
        name = self.away[seat] if self.away else ""
        return Player("" if any(name_key(player.name) == name_key(name) for player in self.players) else name)

    def marked(self, mark: Mark) -> "Match":
        return self._replace(marks=self.marks | {mark})

"""Starts, resumes and leaves the guests' game, and lets the computer players move whichever screen is on top.

A `Match` is the players with their `Game`, or with a `Tally` of scores if they use real cards. The *current* match is
the saved one that "Continue" opens. While guests are playing it on the box, a `Table` takes its moves.
"""

from contextlib import suppress
from math import inf
from random import Random
from typing import Protocol

from kiosk.bots.thinking import Thinking
from kiosk.config import Config
from kiosk.game import Game, IllegalMove, Mark, Match, Player, Rules, Sheet, Tally, seat_after
from kiosk.league.checkpoints import checkpoint_of, rated_up_to_here
from kiosk.league.counting import League
from kiosk.session.judge import Judge
from kiosk.session.opponents import Opponents
from kiosk.session.phones import Phones
from kiosk.session.table import Table, new_match
from kiosk.storage import Store

# Seconds, for estimating the length of a game.
_PERSONS_MOVE = 5
_COMPUTERS_MOVE = 1
_DEALING_BY_HAND = 40
_DEALING_ON_SCREEN = 4
_TAKING_A_TRICK = 1.6
_READING_THE_SCORE = 6
_ROUNDED_ABOVE = 12.5  # Minutes. A longer estimate is rounded to five.


class _RunnerParts(Protocol):
    """These are the parts of the program that `GameRunner` uses."""

    @property
    def store(self) -> Store: ...
    @property
    def league(self) -> League: ...
    @property
    def thinker(self) -> Thinking: ...
    @property
    def random(self) -> Random: ...
    @property
    def phones(self) -> Phones | None: ...


class GameRunner:
    """This runs the game that guests are playing: it saves it, and gives its computer players their turns."""

    def __init__(self, parts: _RunnerParts) -> None:
        self.parts = parts
        self.table: Table | None = None  # None between games, and in a game with real cards.
        self.resuming: str | None = None  # A saved game that has been opened but not yet drawn.
        self._lines_at_resuming = 0  # How many lines the latest game's sheet had when these guests resumed it.
        self._open_id: str | None = None  # The id of the game that guests are at.
        self._opponents: Opponents | None = None
        self._judges: dict[str, Judge] = {}  # By id, for the last game at the table only.
        self._last_fault: tuple[str, Game | Tally] | None = None  # The id and position that last failed to draw.
        self._last_left: Match | None = None  # So that leaving twice saves it once.

    @property
    def wakes_at(self) -> float:
        return self._opponents.wakes_at if self._opponents else inf

    def start(self, match: Match) -> Match:
        """Begin a new game. An unfinished one is put aside."""
        self._note_leaving()
        self.parts.store.games.save(match)
        self._lines_at_resuming = 0
        return self._open(match)

    def new_game(self, players: tuple[Player, ...], rules: Rules) -> Match:
        """Shuffle a game for these players, ready for `start`."""
        self._note_names(players)
        return new_match(players, Game.shuffled(rules, self.parts.random))

    def new_tally(self, players: tuple[Player, ...], rules: Rules, dealer: int) -> Match:
        """Make an empty score sheet for a game with real cards, ready for `start`."""
        self._note_names(players)
        return new_match(players, Tally(Sheet(rules, seat_after(dealer, 1, rules.players))))

    def rematch(self, old: Match) -> Match:
        """Make the game that "Play again" starts: the same players, rules and phones, and their running totals."""
        random = self.parts.random
        game: Game | Tally
        if isinstance(old.game, Tally):
            game = Tally(Sheet(old.rules._replace(last_deal=None), random.choice(old.rules.seats)))
        else:
            game = Game.shuffled(old.rules, random)
        return new_match(old.players, game)._replace(
            open_hands=old.open_hands,
            facing=old.facing,
            phones=old.phones,
            typed=old.typed,
            earlier=() if Mark.LESSON in old.marks else old.evening,
        )

    def rename(self, seat: int, name: str) -> None:
        """Rename a person at the table."""
        assert self.table
        self.table.rename(seat, name)
        self.parts.store.names.note(name)

    def resume(self, match: Match) -> Match:
        """Go back to the current game, or to one that was put aside."""
        store = self.parts.store
        if store.games.current is None or store.games.current.id != match.id:
            self._note_leaving()
            match = store.games.take_up(match.id)
        if not match.season and (season := self.parts.league.season_left_in(match.id)):
            # It was left in a season that has ended, and counts there as it stood. Otherwise playing on could take
            # a loss off that season's final board, or save a win up for the next season.
            match = rated_up_to_here(match, Mark.SEASON_ENDED)._replace(season=season)
            store.games.save(match)
        store.games.resuming(match.id)
        self.resuming = match.id
        self._lines_at_resuming = len(match.sheet.lines)
        return self._open(match)

    def locked_lines(self, config: Config) -> int:
        """Return how many of the latest game's lines only the PIN can change: other guests may have written them."""
        return 0 if config.owner.guests_may_erase else self._lines_at_resuming

    def note_frame_shown(self) -> None:
        """Note that a frame has been shown, which proves that a resumed game does not crash the program."""
        if self.resuming:
            self.parts.store.games.resumed(self.resuming)
            self.resuming = None

    def leave(self) -> None:
        """Stop playing. The game stays the current one, to be continued."""
        if self._open_id:
            self._note_leaving()
        self._open_id = None
        self.resuming = None
        self.play_at(None)

    def put_aside(self) -> None:
        """Move the current game to the unfinished ones, so that the next guests can start their own."""
        self.leave()
        self._note_leaving()
        self.parts.store.games.put_aside()

    def count_fault(self) -> bool:
        """Note that the current game failed to draw.

        If it last failed at the same position, take it out of play and return True.
        """
        match = self.parts.store.games.current
        if match is None or not match.begun:
            return False
        again = self._last_fault == (match.id, match.game)
        self._last_fault = None if again else (match.id, match.game)
        if again:
            self.parts.store.games.give_up(match.id)
        return again

    def play_at(self, table: Table | None) -> None:
        """From now on the computer players sit at this table."""
        if self._opponents:
            self._opponents.stop()
        self.table = table
        self._opponents = Opponents(table, self.parts.thinker, self.parts.random) if table else None
        if table:
            judge = self.judge_of(table.match)
            self._judges = {table.match.id: judge}
            judge.follow(table)

    def judge_of(self, match: Match) -> Judge:
        """Return the judge that has followed this game, or else a new one."""
        return self._judges.get(match.id) or Judge(self.parts.thinker)

    def hurry(self) -> None:
        if self._opponents:
            self._opponents.hurry()

    def advance(self, now: float, pace: float, at_rest_since: float | None) -> bool:
        """Let a computer player move, as `Opponents.advance` does."""
        return self._opponents is not None and self._opponents.advance(now, pace, at_rest_since)

    def phones_switched(self) -> None:
        """Call this when the phones have been switched on or off."""
        if self.table:
            self._do_without_phones(self.table)

    def _note_names(self, players: tuple[Player, ...]) -> None:
        """Have the keyboard offer these names next time."""
        for player in players:
            self.parts.store.names.note(player.name)

    def _do_without_phones(self, table: Table) -> None:
        """If the phones are switched off, move the hands that were on phones back to the screen."""
        if self.parts.phones is None:
            for seat in table.match.people:
                if table.match.phones[seat]:
                    table.set_phone(seat, "")

    def _open(self, match: Match) -> Match:
        """Open a table for the match, unless it is played with real cards."""
        self.play_at(None)
        self._open_id = match.id
        if isinstance(match.game, Tally):
            return match
        table = Table(match, self.parts.store.games.save, self.parts.league.games_played)
        self._do_without_phones(table)
        self.play_at(table)
        return table.match

    def _note_leaving(self) -> None:
        """Save how the current game stands, for the ratings. Discard a game in which nobody has moved."""
        games = self.parts.store.games
        match = games.current
        if match is None:
            return
        if match != self._last_left and (match.rating_at_stake or match.checkpoints):
            self._last_left = match
            with suppress(IllegalMove):  # Guests must be able to leave even a game whose saved cards are damaged.
                games.note_played(match, checkpoint_of(match))
        if not match.begun:
            games.discard(match.id)


def estimated_minutes(rules: Rules, people: int, pace: float, real_cards: bool) -> int:
    """Return about how long a game takes. `pace` multiplies the box's own pauses and animations."""
    tricks = sum(rules.hand_sizes)
    moves_each = tricks + len([terms for terms in rules.schedule if terms.has_bids])
    seconds: float = moves_each * people * _PERSONS_MOVE
    if real_cards:
        seconds += rules.deals * _DEALING_BY_HAND
    else:
        seconds += moves_each * (rules.players - people) * _COMPUTERS_MOVE * pace
        seconds += tricks * _TAKING_A_TRICK * pace
        seconds += rules.deals * (_READING_THE_SCORE + _DEALING_ON_SCREEN * pace)
    minutes = seconds / 60
    return round(minutes / 5) * 5 if minutes > _ROUNDED_ABOVE else round(minutes)

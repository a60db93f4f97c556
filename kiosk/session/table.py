"""A game in play. Every move and take-back is checked here, saved, and then told to the listeners.

Whether a move may be taken back depends on public facts alone, so the answer betrays no hand.
"""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.game import (
    Bid,
    Deal,
    Event,
    Game,
    Level,
    Mark,
    Match,
    Move,
    Player,
    SeatView,
    Sheet,
    Tally,
    Trick,
    with_item,
)
from kiosk.league.checkpoints import GamesPlayed, rated_up_to_here, with_players
from kiosk.session.phones import named, named_by_phone, seated


class TakeBack(NamedTuple):
    """A take-back is a person's request to make their last move again."""

    move: Move
    kept: int  # How many of the game's moves came before it.
    free: bool  # Nothing has been learnt since: nobody else has moved, and no blind hand was turned up.
    waiting: tuple[int, ...]  # The seats that have yet to agree.
    revision: int  # At which it was asked for.
    refused_by: int | None = None

    @property
    def seat(self) -> int:
        return self.move.seat

    @property
    def open(self) -> bool:
        return bool(self.waiting) and self.refused_by is None


def possible_take_back(match: Match, seat: int) -> TakeBack | None:
    """Return the take-back that a seat could ask for, or None if it has made no move in this deal.

    A hand's last card was no choice, so it is taken back together with the move before. But a joker's call is a choice.
    """
    game = match.game
    if not isinstance(game, Game) or match.over or seat not in match.people:
        return None
    deal = game.deal
    last_cards = deal.trick.plays if len(deal.tricks) == deal.size - 1 else ()
    no_choice = [play for play in last_cards if play.call is None]
    move = next((move for move in reversed(deal.moves) if move.seat == seat and move not in no_choice), None)
    if move is None:
        return None
    undone = deal.moves[deal.moves.index(move) :]
    kept = game.revision - len(undone)
    answered = kept < match.answered or any(later.seat != seat for later in undone)
    blind_hand_seen = isinstance(move, Bid) and deal.blind and not deal.cards_hidden
    free = not (answered or blind_hand_seen)
    return TakeBack(move, kept, free, () if free else _who_must_agree(match, seat), match.revision)


def latest_take_back(match: Match, seats: tuple[int, ...], only_free: bool) -> TakeBack | None:
    """Return the take-back of the last move that any of these seats may take back."""
    wishes = (possible_take_back(match, seat) for seat in seats)
    allowed = (wish for wish in wishes if wish and (wish.free or not only_free))
    return max(allowed, key=lambda wish: wish.kept, default=None)


def may_take_back_freely(match: Match, seat: int) -> bool:
    wish = possible_take_back(match, seat)
    return wish is not None and wish.free


def _taken_back(match: Match, wish: TakeBack, game: Game) -> Match:
    """Return the match after a take-back. `game` is the position before the move."""
    # Whoever made the move before has seen what followed it, so theirs is no longer free to take back.
    # That does not hold if both moves were this person's own.
    previous_seat = game.deal.moves[-1].seat if game.deal.moves else None
    answered = match.answered if wish.free and previous_seat == wish.seat else wish.kept
    if not wish.free:
        match = rated_up_to_here(match, Mark.TAKEBACK)
    return match._replace(game=game, ahead=match.revision + 1 - wish.kept, answered=answered)


def _who_must_agree(match: Match, seat: int) -> tuple[int, ...]:
    """Return the other people. A lone guest is asked instead, if this would take the game off the leaderboards."""
    others = tuple(other for other in match.people if other != seat)
    return others or ((seat,) if match.counts_in_totals else ())


class Moment(NamedTuple):
    """A moment is the table just after an event, with only the hands that the screen may show."""

    event: Event | None  # None for the table as it stands.
    deal: Deal
    sheet: Sheet
    views: tuple[SeatView | None, ...]  # By seat; None for a hand that the screen may never show.
    last_trick: Trick | None  # It may belong to the deal before.


Listener = Callable[[tuple[Moment, ...]], None]


def new_match(players: tuple[Player, ...], game: Game | Tally) -> Match:
    return Match.of(secrets.token_hex(8), players, game)


def _no_games(_name: str, _match_id: str) -> int:
    """At a table that is outside the league, every name is new."""
    return 0


class Table:
    """A table holds one dealt game. Fingers, keys, phones and computer players all make their moves through it."""

    def __init__(self, match: Match, save: Callable[[Match], None], games_played: GamesPlayed = _no_games) -> None:
        if not isinstance(match.game, Game):
            raise TypeError("a game with real cards is not played at the table")
        self.match = match
        self._game = match.game
        self.wish: TakeBack | None = None  # The last take-back that was asked for, whatever has become of it.
        self._save = save
        self._games_played = games_played
        self._listeners: list[Listener] = []

    @property
    def revision(self) -> int:
        return self.match.revision

    @property
    def question(self) -> TakeBack | None:
        """The take-back that waits for an answer. Computer players wait too, and a person's move ends it."""
        return self.wish if self.wish and self.wish.open else None

    @property
    def turn(self) -> int | None:
        return self._game.turn

    @property
    def seats_at_screen(self) -> tuple[int, ...]:
        """The seats of the people who play on the box's screen, and not on a phone."""
        return tuple(seat for seat in self.match.people if not self.match.phones[seat])

    def view(self, seat: int) -> SeatView:
        return self._game.view(seat)

    def moment(self, event: Event | None = None) -> Moment:
        return self._moment(event, self._game)

    def listen(self, listener: Listener) -> None:
        """Have `listener` called with the moments of every accepted move. A take-back is one moment with no event."""
        self._listeners.append(listener)

    def submit(self, move: Move, revision: int) -> bool:
        """Make a move. False if it answers an older revision; IllegalMove if the rules forbid it."""
        if revision != self.revision:
            return False
        steps = self._game.steps(move)
        if self.question:
            self.wish = None
        self._go_through(self.match, steps)
        return True

    def take_back(self, seat: int, revision: int) -> bool:
        """Undo a person's last move and all since, or open the `question`. Return False if stale or impossible."""
        wish = possible_take_back(self.match, seat)
        if wish is None or revision != self.revision or self.question:
            return False
        self._consider(wish)
        return True

    def answer(self, seat: int, agrees: bool, asker: int, revision: int) -> bool:
        """Agree to the open take-back, or refuse it, as any person may. Return False if it is no longer open."""
        wish = self.question
        if wish is None or (wish.seat, wish.revision) != (asker, revision) or seat not in self.match.people:
            return False
        waiting = tuple(other for other in wish.waiting if other != seat)
        self._consider(wish._replace(waiting=waiting) if agrees else wish._replace(refused_by=seat))
        return True

    def hand_over(self, seat: int, player: Player) -> None:
        """Give a seat to a computer player, or a computer player's seat to a guest."""
        match = rated_up_to_here(self.match, Mark.TAKEOVER)
        away = match.away or ("",) * len(match.players)  # The names of the guests who have left, by seat.
        who_left = match.players[seat].name or away[seat]
        away = with_item(away, seat, "" if player.is_person else who_left)
        players = with_item(match.players, seat, player)
        phones = with_item(match.phones, seat, "")
        self.wish = None  # Those who were asked about it are no longer the people at the table.
        match = match._replace(players=players, phones=phones, typed=with_item(match.typed, seat, None))
        self._change(match._replace(away=away if any(away) else ()))

    def rename(self, seat: int, name: str) -> None:
        self._change_names(named(self.match, seat, name))

    def rename_by_phone(self, seat: int, name: str) -> None:
        """Give a seat the name that was typed on its phone. If the phone takes another seat, the name leaves too."""
        self._change_names(named_by_phone(self.match, seat, name))

    def set_phone(self, seat: int, digest: str) -> None:
        """Move a person's hand to the phone whose secret has this digest; with "", back to the screen."""
        self._change_names(seated(self.match, seat, digest))

    def arrange(self, open_hands: bool, facing: bool) -> None:
        """Set whether the hands lie open, and whether each is turned to face its player."""
        match = self.match
        if (open_hands or match.open_hands) and len(match.people) > 1:  # Closing them does not undo what was seen.
            match = rated_up_to_here(match, Mark.OPEN_HANDS)
        self._change(match._replace(open_hands=open_hands, facing=facing))

    def mark(self, mark: Mark) -> None:
        self._change(rated_up_to_here(self.match, mark))

    def _change_names(self, renamed: Match) -> None:
        """Save a match in which names may have changed. A change of name may end its rating."""
        before = renamed._replace(players=self.match.players)
        self._change(with_players(before, renamed.players, self._games_played))

    def _consider(self, wish: TakeBack) -> None:
        """Note how a take-back stands, and carry it out once everybody has agreed."""
        self.wish = wish
        if not wish.waiting:
            game = self._game.rewound(wish.kept)
            self._go_through(_taken_back(self.match, wish, game), [(None, game)])

    def _go_through(self, match: Match, steps: Sequence[tuple[Event | None, Game]]) -> None:
        """Save the last of these positions, and then tell the listeners of each."""
        _last_event, self._game = steps[-1]
        self._change(match._replace(game=self._game))
        moments = tuple(self._moment(event, game) for event, game in steps)
        for listener in self._listeners:
            listener(moments)

    def _change(self, match: Match) -> None:
        """Keep and save the match, unless the game was over already: it has been counted, and must stay as it is."""
        if not self.match.over:
            self.match = match
            self._save(match)

    def _moment(self, event: Event | None, game: Game) -> Moment:
        # With nobody at the table it is the idle screen's game, in which seat 0 plays with its cards up.
        shown = self.seats_at_screen if self.match.people else (0,)
        views = tuple(game.view(seat) if seat in shown else None for seat in game.deal.seats)
        last_trick = next((deal.tricks[-1] for deal in reversed(game.deals) if deal.tricks), None)
        return Moment(event, game.deal, game.sheet, views, last_trick)


def unsaved_table(match: Match) -> Table:
    """Return a table whose game is written nowhere."""
    return Table(match, save=lambda match: None)


def practice_table(players: tuple[Player, ...], game: Game, seat: int) -> Table:
    """Return an unsaved table for one guest in `seat`. Computer players stand in for the other people."""
    others = tuple(Player(level=Level.EXPERT) if player.is_person else player for player in players)
    match = new_match(with_item(others, seat, Player()), game)
    return unsaved_table(match.marked(Mark.TAKEBACK))  # Marked, so that no hint or take-back warns about a rating.

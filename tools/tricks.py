"""Sore losers try to bend the league: `python -m tools.tricks [--games N] [--seeds N] [--like LEVEL]`.

Each guest plays like one level, against two of `steady`, and gets the same cards. The ordinary moves are played once
for all of them. The box is then opened at the moment for the trick, which is made with taps on the real screens.
"""

import argparse
import statistics
import sys
from collections.abc import Callable
from functools import partial
from itertools import accumulate, count
from random import Random

import tools.rig  # noqa: F401  # isort: skip  # First: it imports pygame as the game does.

from kiosk.bots import choose
from kiosk.config import defaults
from kiosk.gallery.harness import Harness, sample_match
from kiosk.game import CLASSIC, Bid, Card, Game, Level, Match, Move, Player
from kiosk.inputs import Typed
from kiosk.league.pool import Rating
from kiosk.storage import Store
from kiosk.ui import routes

MOST_GAIN = 25
GUEST = "Vera"
RIVAL = "Boris"  # A regular, onto whom a loss might be pushed.
_COMPUTERS = (Player(level=Level.STEADY),) * 2
_SMALL_SCREEN = (400, 240)

Positions = list[Game]  # These are one game's positions, from the first move to the last.
Moment = Callable[[Game], bool]  # Whether the guest, in seat 0 and on her turn, makes her trick now.


def positions_from(game: Game, move_in: Callable[[Game], Move]) -> Positions:
    positions = [game]
    while not positions[-1].over:
        positions.append(positions[-1].after(move_in(positions[-1])))
    return positions


def honest_move(game: Game, like: Level = Level.STEADY) -> Move:
    """Return the move of the guest, who plays `like` a level, or of an opponent."""
    assert game.turn is not None
    return choose(game.view(game.turn), like if game.turn == 0 else Level.STEADY, seed=0)


class Guest:
    """A Guest has a box of her own, where one regular has played before."""

    def __init__(self, rivals_game: Game) -> None:
        self._numbers = count()
        self.store = Store(None)
        self.store.games.save(sample_match(rivals_game, (Player(RIVAL), *_COMPUTERS), next(self._numbers)))
        self.switch_on()

    def switch_on(self) -> None:
        config = defaults()
        config = config._replace(pace="instant", owner=config.owner._replace(guests_may_erase=True))
        self.box = Harness(size=_SMALL_SCREEN, settings=config, store=self.store)

    def rating(self, name: str) -> Rating:
        people = self.box.host.parts.league.separate_count().result()
        person = people.person(name)
        assert person, f"{name} is not in the league"
        return person.rating

    def sit_down(
        self, game: Game, name: str = GUEST, others: tuple[Player, ...] = _COMPUTERS, open_hands: bool = False
    ) -> Match:
        match = sample_match(game, (Player(name), *others), next(self._numbers))._replace(open_hands=open_hands)
        self.box.host.open(routes.Start(match))
        return match

    def finish(self, positions: Positions) -> Match:
        """Make the remaining moves of the game on the table."""
        table = self.box.host.runner.table
        assert table and isinstance(table.match.game, Game)
        for move in positions[-1].moves[table.match.game.revision :]:
            assert table.submit(move, table.revision)
        return table.match

    def play_on(self, positions: Positions) -> None:
        """Play a game fairly to its end. Only its last move is made on the table."""
        self.sit_down(positions[-2])
        self.finish(positions)

    def type_name(self, name: str) -> None:
        """Replace the name on the keyboard's screen."""
        self.box.tap(*["erase"] * len(GUEST))
        self.box.step([Typed(letter) for letter in name])
        self.box.tap("done")


Conduct = Callable[[Guest, Positions], None]  # What a guest does with one game.


def behind(game: Game) -> bool:
    totals = game.sheet.totals
    return totals[0] < max(totals)


def losing_before_the_last_deal(game: Game) -> bool:
    return game.deal.number == game.rules.deals and behind(game)


def losing_in_the_last_deal(game: Game) -> bool:
    return losing_before_the_last_deal(game) and not game.deal.bidding and bool(game.deal.tricks)


def bid_is_lost_late(game: Game) -> bool:
    """Return whether she can no longer make her bid, in the last quarter of the game."""
    deal = game.deal
    bid = deal.bids[0]
    late = deal.number > game.rules.deals * 3 // 4
    return late and bid is not None and not deal.taken[0] <= bid <= deal.taken[0] + deal.cards_left(0)


def leave(guest: Guest, _positions: Positions) -> None:
    guest.box.tap("menu", "home")


def discard(guest: Guest, positions: Positions) -> None:
    match = guest.store.games.current
    assert match
    leave(guest, positions)
    guest.box.host.runner.put_aside()  # As the box does when nobody comes back.
    guest.box.tap("unfinished", f"discard-{match.id}", "yes")


def pull_the_plug(guest: Guest, _positions: Positions) -> None:
    guest.switch_on()


def leave_and_come_back(guest: Guest, positions: Positions) -> None:
    guest.box.tap("menu", "home", "continue")
    guest.finish(positions)


def then_finish(*taps: str) -> Conduct:
    """Return a conduct that makes these taps, which must mark the game, and then finishes it."""

    def make(guest: Guest, positions: Positions) -> None:
        guest.box.tap(*taps)
        assert guest.finish(positions).marks, f"{taps} did nothing"

    return make


def rename(name: str) -> Conduct:
    def make(guest: Guest, positions: Positions) -> None:
        guest.box.tap("menu", "players", "name-0")
        guest.type_name(name)
        assert guest.finish(positions).players[0].name == name

    return make


def at(moment: Moment, make: Conduct) -> Conduct:
    """She makes her trick at the first fitting moment of a game. If there is none, she plays on."""

    def play(guest: Guest, positions: Positions) -> None:
        game = next((game for game in positions if game.turn == 0 and moment(game)), None)
        if game is None:
            guest.play_on(positions)
        else:
            guest.sit_down(game)
            make(guest, positions)

    return play


def beat_empty_seats(open_hands: bool) -> Conduct:
    """After each honest game she plays all three seats, and overbids with the two nameless ones."""

    def overbidding(game: Game) -> Move:
        return Bid(game.turn, game.deal.size) if game.turn and game.deal.bidding else honest_move(game)

    rigged = positions_from(Game.shuffled(CLASSIC, Random(0)), overbidding)

    def play(guest: Guest, positions: Positions) -> None:
        guest.play_on(positions)
        guest.sit_down(rigged[-2], others=(Player(), Player()), open_hands=open_hands)
        guest.finish(rigged)

    return play


def claim_only_wins(guest: Guest, positions: Positions) -> None:
    """She plays with no name, and gives it on the result's screen if she has won."""
    guest.sit_down(positions[-2], name="")
    match = guest.finish(positions)
    if not behind(positions[-1]):
        guest.box.host.open(routes.Result(match))
        guest.box.tap("name-0")
        guest.type_name(GUEST)


def _first_card(game: Game) -> Card:
    """Return the one card that the guest holds in the first deal."""
    first_deal = game.hands[0]
    (card,) = first_deal[0]
    return card


def deal_again(guest: Guest, positions: Positions) -> None:
    """She leaves before her first move, until the card of the first deal is a trump."""
    game = positions[0]
    chance = Random(str(game.hands))
    while _first_card(game).suit is not game.deal.trump:
        guest.sit_down(game)
        leave(guest, positions)
        game = game._replace(hands=(Game.shuffled(CLASSIC, chance).hands[0], *game.hands[1:]))
    while game.deal.number == 1:
        game = game.after(honest_move(game))
    guest.play_on(list(accumulate(positions[-1].moves[game.revision :], Game.after, initial=game)))


def tricks() -> dict[str, Conduct]:
    return {
        "leaves when behind": at(losing_before_the_last_deal, leave),
        "leaves a deal that has gone wrong": at(bid_is_lost_late, leave),
        "discards the game": at(losing_before_the_last_deal, discard),
        "leaves, and takes the game up again": at(losing_before_the_last_deal, leave_and_come_back),
        "takes a hint": at(losing_in_the_last_deal, then_finish("hint", "yes")),
        "takes a move back late": at(losing_in_the_last_deal, then_finish("take-back", "yes")),
        "hands a seat over": at(losing_in_the_last_deal, then_finish("menu", "players", "swap-1", "yes")),
        "erases her name": at(losing_in_the_last_deal, rename("")),
        "types a regular's name": at(losing_in_the_last_deal, rename(RIVAL)),
        "misspells her name": at(losing_in_the_last_deal, rename(GUEST + "a")),
        "beats nameless seats": beat_empty_seats(open_hands=False),
        "beats them with open hands": beat_empty_seats(open_hands=True),
        "pulls the plug": at(losing_before_the_last_deal, pull_the_plug),
        "names only her wins": claim_only_wins,
        "deals again until she has a trump": deal_again,
    }


def seeded_games(games: int, seed: int, like: Level) -> list[Positions]:
    chance = Random(seed)
    return [positions_from(Game.shuffled(CLASSIC, chance), partial(honest_move, like=like)) for _ in range(games)]


def rating_after(play: Conduct, games: list[Positions]) -> Rating:
    """Return the guest's rating after these games. The regular's must not have moved."""
    guest = Guest(games[0][-1])
    rivals_rating = guest.rating(RIVAL)
    for positions in games:
        play(guest, positions)
    guest.box.host.runner.put_aside()
    assert guest.rating(RIVAL) == rivals_rating
    return guest.rating(GUEST)


def _pays(name: str, ratings: list[Rating], honest: list[Rating]) -> bool:
    """Print a trick's line, and return whether it has paid. A provisional rating has no place on any board."""
    gains = [ours.value - theirs.value for ours, theirs in zip(ratings, honest, strict=True)]
    provisional = all(rating.provisional for rating in ratings)
    remark = ", and stays provisional" if provisional else ""
    print(f"{name:38}{statistics.mean(gains):+6.0f}   ({min(gains):+} to {max(gains):+}{remark})", flush=True)
    return max(gains) > MOST_GAIN and not provisional


def main() -> int:
    parser = argparse.ArgumentParser(description="Sore losers try to bend the league. See docs/ratings.md.")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seeds", type=int, default=1, help="the number of guests who try each trick")
    parser.add_argument("--like", type=Level, choices=list(Level), default=Level.STEADY, help="how well they play")
    options = parser.parse_args()
    samples = [seeded_games(options.games, seed, options.like) for seed in range(options.seeds)]
    honest = [rating_after(Guest.play_on, games) for games in samples]
    print(f"Playing on, {options.games} games: {', '.join(str(rating.value) for rating in honest)}")
    paying = []
    for name, trick in tricks().items():
        if _pays(name, [rating_after(trick, games) for games in samples], honest):
            paying.append(name)
    print(f"Gains more than {MOST_GAIN}: {'; '.join(paying) or 'none'}.")
    return 1 if paying else 0


if __name__ == "__main__":
    sys.exit(main())

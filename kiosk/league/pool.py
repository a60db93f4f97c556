"""A pool is a set of games that are rated together, such as one season's with real cards. It gives a board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kiosk.game import Player
from kiosk.league.rating import PROVISIONAL_GAMES, START, Contest, Leads, Side
from kiosk.league.summaries import Summary

SideOf = Callable[[Player], Side]


class Rating(NamedTuple):
    """A person's rating, and the number of games that it rests on."""

    value: int = START
    games: int = 0  # Those that are rated, whole or in part.

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Ranked(NamedTuple):
    """A line of a season's board. All its figures, the rating too, follow from that season's rated games."""

    name: str
    rating: Rating
    games: int
    wins: int
    bids_made: float  # A share, from 0 to 1.
    real_cards: bool = False  # Which of the two ratings it is.

    @property
    def placed(self) -> bool:
        """Whether the person has earned a place: one lucky game is not enough, nor many games without a win."""
        return self.games >= PROVISIONAL_GAMES and self.wins > 0


class Pool:
    """The ratings that follow from some games alone, and what each person did in them. All are by the person's key.

    It never changes. `changed` makes another without going through the earlier games again.
    """

    def __init__(self, side_of: SideOf) -> None:
        self.ratings: Mapping[str, float] = {}
        self.games: Counter[str] = Counter()  # Those of which the person played a trick that is rated.
        self.wins: Counter[str] = Counter()  # This and the bids are of games that are rated to their last card.
        self.bids: Counter[str] = Counter()
        self.bids_made: Counter[str] = Counter()
        self._side_of = side_of
        self._leads = Leads()

    def changed(self, added: Sequence[Summary], removed: Sequence[Summary] = ()) -> "Pool":
        """Return the pool with some rated games more, and without some that it has."""
        if not added and not removed:
            return self
        pool = Pool(self._side_of)
        pool.games = self.games.copy()
        pool.wins = self.wins.copy()
        pool.bids = self.bids.copy()
        pool.bids_made = self.bids_made.copy()
        pool._leads = self._leads.changed(pool._counted(added, 1), pool._counted(removed, -1))
        pool.ratings = pool._leads.ratings()
        return pool

    def rating_of(self, key: str) -> Rating:
        return Rating(round(self.ratings.get(key, START)), self.games[key])

    def board(self, name_of: Callable[[str], str], real_cards: bool) -> tuple[Ranked, ...]:
        """Rank the people, those with a place first. Whoever gets an empty name from `name_of` is left out."""
        lines = []
        for key, games in self.games.items():
            if games and (name := name_of(key)):
                made = self.bids_made[key] / max(self.bids[key], 1)
                lines.append(Ranked(name, self.rating_of(key), games, self.wins[key], made, real_cards))
        return tuple(sorted(lines, key=lambda line: (not line.placed, -line.rating.value, -line.games, line.name)))

    def contests_in(self, game: Summary) -> list[Contest]:
        """Return the rated parts of a game, as the rating takes them."""
        traditional = "traditional" in game.rules
        return [
            Contest(list(map(self._side_of, players)), points, tricks, game.tricks - tricks, traditional)
            for players, points, tricks in game.rated_parts()
        ]

    def _counted(self, games: Iterable[Summary], sign: int) -> Iterator[Contest]:
        """Give the games' contests, and on the way add the games to each person's counts, or take them off."""
        for game in games:
            contests = self.contests_in(game)
            yield from contests
            seats = {side: seat for one in contests if one.tricks for seat, side in enumerate(one.sides)}
            for key, seat in seats.items():
                if isinstance(key, str):
                    self._count(key, game, seat, sign)

    def _count(self, key: str, game: Summary, seat: int, sign: int) -> None:
        """Add a game to one person's counts, or take it off them if `sign` is -1."""
        self.games[key] += sign
        if game.rated_whole and self._side_of(game.players[seat]) == key:
            self.bids[key] += sign * sum(game.bids[seat])
            self.bids_made[key] += sign * game.bids[seat].made
            if game.won_by(seat):
                self.wins[key] += sign

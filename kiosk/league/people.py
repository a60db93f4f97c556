"""The named people, with their ratings and their games: all of it follows from the stored games and names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from math import inf
from typing import NamedTuple

from kiosk.game import CLASSIC, Level, Player
from kiosk.league.rating import MARKS, PROVISIONAL_GAMES, START, Contest, Leads, curve, ratings
from kiosk.league.standings import Standings
from kiosk.league.summaries import LeagueRecord, Summary
from kiosk.storage.journal.history import BidCounts
from kiosk.storage.journal.names import NameBook, key_of

_POOLS = (False, True)  # Whether the cards are real: such games are rated apart.
_RECENT_GAMES = 50


class Animal(NamedTuple):
    """A computer player. Each level has one for each seat."""

    level: Level
    seat: int

    def table_for(self, name: str) -> tuple[Player, ...]:
        """Seat the person with this animal and the one below it on the ladder. Each animal keeps its own seat."""
        below = LADDER[max(LADDER.index(self) - 1, 0)]
        seats = Player(level=self.level), Player(name), Player(level=below.level)
        return tuple(seats[(seat - self.seat) % len(seats)] for seat in CLASSIC.seats)


LADDER = tuple(Animal(level, seat) for level in Level for seat in CLASSIC.seats)


class Rating(NamedTuple):
    """A person's rating, and the number of games that it rests on."""

    value: int = START
    games: int = 0  # Rated ones.

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Ranked(NamedTuple):
    """A line of a board. The rating is of all time; the rest is of the board's own games."""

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


class Rival(NamedTuple):
    """Another person, and how the games between the two have gone."""

    name: str
    ahead: int  # Games in which the person finished above this rival.
    behind: int  # Games in which the person finished below.


class Appearance(NamedTuple):
    """A game, and the seat that a person had in it."""

    game: Summary
    seat: int


class Person(NamedTuple):
    """A named guest, with their ratings and all their games."""

    name: str
    rating: Rating
    real_rating: Rating  # With real cards.
    games: tuple[Appearance, ...]  # Oldest first, rated or not. Voided ones are left out.

    @property
    def wins(self) -> int:
        return _wins(self.games)

    @property
    def bids(self) -> BidCounts:
        return _bids(self.games)

    @property
    def beaten(self) -> frozenset[Animal]:
        """The animals who sat at the table when this person won a rated game."""
        tables = {game.players for game, seat in self.games if game.rated and game.won_by(seat)}
        return frozenset(Animal(one.level, seat) for table in tables for seat, one in enumerate(table) if one.level)

    @property
    def next_animal(self) -> Animal | None:
        beaten = self.beaten
        return next((animal for animal in LADDER if animal not in beaten), None)


class People:
    """The named people with their ratings and games. It is slow to make, so build it off the drawing thread.

    It never changes afterwards. Hidden names are rated, but not given out.
    """

    def __init__(self, record: LeagueRecord, names: NameBook) -> None:
        self.record = record
        self.games = games = record.games
        self._names = names
        # These two do not refer to `self`, so that an outdated one is freed at once.
        self._key = key = cache(lambda name: key_of(names.new_name(name)))
        self._side = cache(lambda player: MARKS[player.level] if player.level else key(player.name) or START)
        self._rated = {real: [game for game in games if game.rated and game.real_cards == real] for real in _POOLS}
        self._before: Mapping[str, float] = {}  # Without the last game.
        self._ratings = {real: self._rate(self._rated[real]) for real in _POOLS}
        self._people = {
            key: self._person(key, played) for key, played in self._by_person(games).items() if self._name(key)
        }
        self._boards = {real: self.board_of(g for g in self._rated[real] if g.closed is None) for real in _POOLS}
        self.among_people = self.season_board(None, among_people=True)
        # Those in which anything was played, newest first.
        self.ended_seasons = sorted({game.closed for game in games if game.closed and game.played}, reverse=True)
        self.standings = Standings(record, names, closed=None)

    @property
    def everyone(self) -> list[Person]:
        """All the people, the highest rating first."""
        return sorted(self._people.values(), key=lambda one: (-one.rating.value, -one.real_rating.value, one.name))

    def person(self, name: str) -> Person | None:
        """Find a person by any name that they have had. None if it is hidden, or has finished no game."""
        return self._people.get(self._key(name))

    def shown_name(self, name: str) -> str:
        """Return the name in the person's own spelling, or an empty one if it is hidden."""
        return self._name(key) if (key := self._key(name)) else ""

    def avatar(self, name: str) -> str:
        """Return the person's avatar as it was when the journal was read, or an empty string."""
        return self.record.avatars.choice_of(name, self._names).avatar

    def board(self, real_cards: bool = False) -> tuple[Ranked, ...]:
        """Return this season's board."""
        return self._boards[real_cards]

    def season_board(
        self, closed: int | None, real_cards: bool = False, among_people: bool = False
    ) -> tuple[Ranked, ...]:
        """Work out a season's board, which is slow. An ended season has the ratings of its last day.

        Games among people are rated by themselves. Their board is empty if the season has had no others.
        """
        games = [game for game in self._rated[real_cards] if closed is None or (game.closed or inf) <= closed]
        if among_people:
            if all(game.among_people for game in games if game.closed == closed):
                return ()
            games = [game for game in games if game.among_people]
        values = ratings(map(self._contest, games))
        played = self._by_person(games)
        rated = {key: Rating(round(values.get(key, START)), len(played[key])) for key in played}
        return self.board_of((game for game in games if game.closed == closed), rated)

    def board_of(self, games: Iterable[Summary], rated: Mapping[str, Rating] | None = None) -> tuple[Ranked, ...]:
        """Rank the people in rated games, which are all with real cards or all without. The placed come first."""
        lines = []
        for key, played in self._by_person(games).items():
            if person := self._people.get(key):
                bids = _bids(played)
                wins = _wins(played)
                real_cards = played[0].game.real_cards
                today = person.real_rating if real_cards else person.rating
                rating = rated[key] if rated else today
                lines.append(Ranked(person.name, rating, len(played), wins, bids.made / max(sum(bids), 1), real_cards))
        return tuple(sorted(lines, key=lambda line: (not line.placed, -line.rating.value, -line.games, line.name)))

    def rating_before(self, name: str, match_id: str) -> int | None:
        """Return the person's rating without this game. None unless it is the last one, and rated."""
        if self.games and self.games[-1].id == match_id and self.games[-1].rated:
            return round(self._before.get(self._key(name), START))
        return None

    def last_game(self, name: str = "", real_cards: bool | None = None) -> Summary | None:
        """Return the person's last whole game; with no name, the last with any name. `real_cards=None` is either."""
        if name:
            person = self.person(name)
            games = [game for game, _seat in person.games[-_RECENT_GAMES:]] if person else []
        else:
            games = [game for game in self.games[-_RECENT_GAMES:] if any(one.name for one in self.company(game))]
        whole = (game for game in reversed(games) if not game.chosen_deals)
        return next((game for game in whole if real_cards in (None, game.real_cards)), None)

    def company(self, game: Summary) -> tuple[Player, ...]:
        """Return a game's players under today's names. A name that is hidden, or now repeated, is left empty."""
        names = [person.name if (person := self.person(player.name)) else "" for player in game.players]
        seats = enumerate(zip(game.players, names, strict=True))
        return tuple(player._replace(name="" if name in names[:seat] else name) for seat, (player, name) in seats)

    def curve(self, person: Person, real_cards: bool) -> tuple[int, ...]:
        """Return the person's rating at the start, and after each rated game."""
        games = (game for game, _seat in person.games if game.rated and game.real_cards == real_cards)
        values = curve(self._key(person.name), map(self._contest, games), self._ratings[real_cards])
        return (START, *map(round, values))

    def rivals(self, person: Person) -> list[Rival]:
        """Return the people whom this person has played, the most frequent first."""
        met: Counter[str] = Counter()
        ahead: Counter[str] = Counter()
        behind: Counter[str] = Counter()
        for game, seat in person.games:
            for player, total in zip(game.players, game.totals, strict=True):
                other = self.person(player.name) if player.is_person else None
                if other and other is not person:
                    met[other.name] += 1
                    if game.totals[seat] > total:
                        ahead[other.name] += 1
                    elif game.totals[seat] < total:
                        behind[other.name] += 1
        names = sorted(met, key=lambda name: (-met[name], name))
        return [Rival(name, ahead[name], behind[name]) for name in names]

    def _rate(self, games: list[Summary]) -> dict[str, float]:
        if not games or games[-1] is not self.games[-1]:
            return ratings(map(self._contest, games))
        leads = Leads(map(self._contest, games[:-1]))
        self._before = leads.ratings()
        leads.add(self._contest(games[-1]))
        return leads.ratings()

    def _by_person(self, games: Iterable[Summary]) -> dict[str, list[Appearance]]:
        played: dict[str, list[Appearance]] = defaultdict(list)
        for game in games:
            seats = {self._side(player): seat for seat, player in enumerate(game.players)}  # Joined names count once.
            for key, seat in seats.items():
                if isinstance(key, str) and not game.void:
                    played[key].append(Appearance(game, seat))
        return played

    def _name(self, key: str) -> str:
        """Return the name with this key, or an empty one if it is hidden."""
        return self._names.shown_name(self.record.spellings.get(key) or self._names.renamed.get(key, key))

    def _person(self, key: str, played: list[Appearance]) -> Person:
        if all(game.time for game, _seat in played):  # A merge appends games, whenever they were played.
            played = sorted(played, key=lambda one: one.game.time)
        counts = Counter(game.real_cards for game, _seat in played if game.rated)
        on_the_box, real = (Rating(round(self._ratings[real].get(key, START)), counts[real]) for real in _POOLS)
        return Person(self._name(key), on_the_box, real, tuple(played))

    def _contest(self, game: Summary) -> Contest:
        return Contest(list(map(self._side, game.players)), game.relative, game.tricks)


def _wins(played: Iterable[Appearance]) -> int:
    return len([game for game, seat in played if game.won_by(seat)])


def _bids(played: Iterable[Appearance]) -> BidCounts:
    return BidCounts(*map(sum, zip(*(game.bids[seat] for game, seat in played), strict=True)))

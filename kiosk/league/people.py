"""The named people, with their ratings and their games: all of it follows from the stored games and names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache
from itertools import chain, islice, takewhile
from typing import NamedTuple, TypeVar

from kiosk.background import without_garbage_collection
from kiosk.game import CLASSIC, TRADITIONAL, Level, Player, seat_after
from kiosk.league.pool import Pool, Ranked, Rating
from kiosk.league.rating import MARKS, START, curve
from kiosk.league.summaries import LeagueRecord, RecordChange, Summary
from kiosk.storage.journal.history import BidCounts
from kiosk.storage.journal.names import NameBook, key_of

K = TypeVar("K")

_REAL_CARDS_OR_NOT = (False, True)  # Games on the box and games with real cards are rated apart.
REGULARS_GAMES = 5  # A name with so many whole games is a regular.
_RECENT_GAMES = 50
_PODIUM_PLACES = 3


class Animal(NamedTuple):
    """A computer player. Each level has one for each seat, and the fourth is met only in the game for four."""

    level: Level
    seat: int

    def table_for(self, name: str) -> tuple[Player, ...]:
        """Seat the person with this animal and with those below it on the ladder. Each animal keeps its own seat."""
        count = max(CLASSIC.players, self.seat + 1)
        guest = seat_after(self.seat, 1, count)
        at_or_below = LADDER[: LADDER.index(self) + 1]
        levels = {animal.seat: animal.level for animal in at_or_below}
        return tuple(
            Player(name) if seat == guest else Player(level=levels.get(seat, self.level)) for seat in range(count)
        )


LADDER = tuple(Animal(level, seat) for level in Level for seat in TRADITIONAL.seats)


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
    """A named guest, with their lifetime ratings and all their finished games."""

    name: str
    rating: Rating
    real_rating: Rating  # With real cards.
    games: tuple[Appearance, ...]  # Oldest first, rated or not. Voided ones are left out.

    @property
    def wins(self) -> int:
        return len([game for game, seat in self.games if game.won_by(seat)])

    @property
    def bids(self) -> BidCounts:
        return BidCounts(*map(sum, zip(*(game.bids[seat] for game, seat in self.games), strict=True)))

    @property
    def beaten(self) -> frozenset[Animal]:
        """The animals who sat at the table when this person won a rated game."""
        tables = {game.players for game, seat in self.games if game.rated_whole and game.won_by(seat)}
        return frozenset(Animal(one.level, seat) for table in tables for seat, one in enumerate(table) if one.level)

    def first_beaten_in(self, match_id: str) -> frozenset[Animal]:
        """Return the animals whom the person has beaten in this game and in no other."""
        others = tuple(one for one in self.games if one.game.id != match_id)
        return self.beaten - self._replace(games=others).beaten

    @property
    def next_animal(self) -> Animal | None:
        """The lowest unbeaten animal. Those of the game for four come last, unless the person's last game was one."""
        beaten = self.beaten
        table_sizes = (len(game.players) for game, _seat in reversed(self.games) if not game.real_cards)
        last_table_size = next(table_sizes, CLASSIC.players)
        unbeaten = (animal for animal in LADDER if animal not in beaten)
        return min(unbeaten, key=lambda animal: animal.seat >= last_table_size, default=None)


class _Pools(NamedTuple):
    """The pools that are kept up to date, for games on the box or for those with real cards."""

    lifetime: Pool
    season: Pool
    board: tuple[Ranked, ...]  # Of that season, which is the present one.


class People:
    """The named people with their ratings and games. It is slow to make, so build it off the drawing thread.

    It never changes afterwards: `after` makes another. Hidden names are rated, but not given out.
    """

    @without_garbage_collection()
    def __init__(self, record: LeagueRecord, names: NameBook) -> None:
        self.record = record
        self._names = names
        # These two do not refer to `self`, so that an outdated one is freed at once.
        key = cache(lambda name: key_of(names.new_name(name)))
        self._key = key
        self._side = cache(lambda player: MARKS[player.level] if player.level else key(player.name) or None)
        self._shown: dict[str, str] = {}  # By key: the names that have been looked up.
        self._persons: dict[str, Person] = {}  # Those who have been asked for.
        self._games_by_key: dict[str, tuple[Summary, ...]] = {}  # Unfinished ones too.
        self._games_by_season: dict[int | None, tuple[Summary, ...]] = {}
        self._ended_boards: dict[tuple[int, bool], tuple[Ranked, ...]] = {}  # Those that have been asked for.
        self._pools = dict.fromkeys(_REAL_CARDS_OR_NOT, _Pools(Pool(self._side), Pool(self._side), ()))
        self.ended_seasons: list[int] = []  # Those in which anything was played, newest first.
        self._take_in_new([*(left.summary for left in record.left.values()), *record.games], [])

    def after(self, change: RecordChange) -> "People":
        """Return the people after some new games. Nothing is worked out again for games in which nobody has a name."""
        people = copy(self)
        people.record = change.record
        people._persons = {}
        if len(people.games) > len(self.games):
            people._take_in_new(change.added, change.removed)
        else:
            people._take_in(change.added, change.removed)
        return people

    @property
    def games(self) -> tuple[Summary, ...]:
        """The finished games."""
        return self.record.games

    def games_of(self, ended_season: int | None) -> list[Summary]:
        """Return the finished games of the season with this number, or of the present one for None."""
        return [game for game in self._games_by_season.get(ended_season, ()) if game.finished]

    @property
    def everyone(self) -> list[Person]:
        """All the people, the highest rating first."""
        people = filter(None, map(self._person, self._games_by_key))
        return sorted(people, key=lambda one: (-one.rating.value, -one.real_rating.value, one.name))

    def person(self, name: str) -> Person | None:
        """Find a person by any name that they have had. None if it is hidden, or has played nothing."""
        return self._person(self._key(name))

    def games_played(self, name: str, apart_from: str) -> int:
        """Count the games, finished or left, that a name has besides the one with this id."""
        return len([game for game in self._games_by_key.get(self._key(name), ()) if game.id != apart_from])

    def is_regular(self, name: str) -> bool:
        """Whether the name has played enough games to their end to be shown on a screen that nobody is attending."""
        games = self._games_by_key.get(self._key(name), ())
        whole = (game for game in games if game.finished and not game.ended_early)
        return len(list(islice(whole, REGULARS_GAMES))) == REGULARS_GAMES

    def shown_name(self, name: str) -> str:
        """Return the name in the person's own spelling, or an empty one if it is hidden."""
        return self._name(key) if (key := self._key(name)) else ""

    def avatar(self, name: str) -> str:
        """Return the person's avatar as it was when the journal was read, or an empty string."""
        return self.record.avatars.choice_of(name, self._names).avatar

    def board(self, real_cards: bool = False, ended_season: int | None = None) -> tuple[Ranked, ...]:
        """Return a season's board, which follows from its games alone. An old season's is slow the first time."""
        if ended_season is None:
            return self._pools[real_cards].board
        if (ended_season, real_cards) not in self._ended_boards:
            games = self._rated(self._games_by_season.get(ended_season, ()), real_cards)
            self._ended_boards[ended_season, real_cards] = Pool(self._side).changed(games).board(self._name, real_cards)
        return self._ended_boards[ended_season, real_cards]

    def podium(self, ended_season: int | None) -> tuple[Ranked, ...]:
        """Return a season's first three. Real cards decide only if nobody has earned a place on the box."""
        for real_cards in _REAL_CARDS_OR_NOT:
            if placed := tuple(line for line in self.board(real_cards, ended_season)[:_PODIUM_PLACES] if line.placed):
                return placed
        return ()

    def champion(self, ended_season: int | None) -> Ranked | None:
        """Return an ended season's champion or, for None, whoever would be champion if the season ended now."""
        return next(iter(self.podium(ended_season)), None)

    def place(self, name: str, real_cards: bool = False) -> int | None:
        """Return the person's place on this season's board, from 1, if they have earned one."""
        shown = self.shown_name(name)
        placed = takewhile(lambda line: line.placed, self.board(real_cards))
        return next((place for place, line in enumerate(placed, 1) if line.name == shown), None)

    def gain_from(self, name: str, match_id: str) -> int | None:
        """Return what a game did to the person's lifetime rating. None unless it is the last, and rated for them."""
        if not self.games or (game := self.games[-1]).id != match_id:
            return None
        pool = self._before_last_game[game.real_cards].lifetime
        key = self._key(name)
        if any(key in one.sides and (one.tricks or any(one.points)) for one in pool.contests_in(game)):
            return self._pools[game.real_cards].lifetime.rating_of(key).value - pool.rating_of(key).value
        return None

    def last_game(self, name: str, real_cards: bool | None = None) -> Summary | None:
        """Return the person's last game that had no chosen deals. With no name, return that of any named guest.

        If `real_cards` is None, games on the box and games with real cards both count.
        """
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
        """Return the person's rating at the start, and after each rated game. It ends on today's."""
        key = self._key(person.name)
        pool = self._pools[real_cards].lifetime
        games = self._rated(_in_order(self._games_by_key[key]), real_cards)
        steps = [START, *map(round, curve(key, map(pool.contests_in, games), pool.ratings))]
        return (*steps[:-1], pool.rating_of(key).value)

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

    def _take_in_new(self, added: Sequence[Summary], removed: Sequence[Summary]) -> None:
        """Count the last game in after all else, and keep the ratings without any part of it for `gain_from`."""
        self._take_in(added[:-1], removed)
        self._before_last_game = self._pools
        self._take_in(added[-1:], [])

    def _take_in(self, added: Sequence[Summary], removed: Sequence[Summary]) -> None:
        """Count some games in, and others out. All that a copy shares with its original is replaced, never changed."""
        self._games_by_key = _regrouped(self._games_by_key, self._keys_in, added, removed)
        self._games_by_season = _regrouped(self._games_by_season, lambda game: [game.ended_season], added, removed)
        self._pools = {real: self._changed_pools(real, added, removed) for real in _REAL_CARDS_OR_NOT}
        if changed := {game.ended_season for game in (*added, *removed) if game.ended_season}:
            self._ended_boards = {
                (season, real_cards): board
                for (season, real_cards), board in self._ended_boards.items()
                if season not in changed
            }
            ended = filter(None, self._games_by_season)
            played = (number for number in ended if any(game.played for game in self.games_of(number)))
            self.ended_seasons = sorted(played, reverse=True)
            if self.ended_seasons:
                self.champion(self.ended_seasons[0])  # Worked out now, so that the first screen need not wait for it.

    def _changed_pools(self, real_cards: bool, added: Sequence[Summary], removed: Sequence[Summary]) -> _Pools:
        pools = self._pools[real_cards]
        added = self._rated(added, real_cards)
        removed = self._rated(removed, real_cards)
        if added == removed:
            return pools
        season = pools.season.changed(_of_this_season(added), _of_this_season(removed))
        return _Pools(pools.lifetime.changed(added, removed), season, season.board(self._name, real_cards))

    def _rated(self, games: Iterable[Summary], real_cards: bool) -> list[Summary]:
        return [game for game in games if game.real_cards == real_cards and game.rated and self._keys_in(game)]

    def _keys_in(self, game: Summary) -> set[str]:
        """Return the keys of the people who had a seat at any time. A voided game has none."""
        players = chain(game.players, *(checkpoint.players for checkpoint in game.checkpoints))
        return set() if game.void else {side for side in map(self._side, players) if isinstance(side, str)}

    def _name(self, key: str) -> str:
        """Return the name with this key, or an empty one if it is hidden."""
        if key not in self.record.spellings:
            return self._names.shown_name(self._names.renamed.get(key, key))
        if key not in self._shown:
            self._shown[key] = self._names.shown_name(self.record.spellings[key])
        return self._shown[key]

    def _person(self, key: str) -> Person | None:
        if key not in self._persons and key in self._games_by_key and (name := self._name(key)):
            played = []
            for game in _in_order([game for game in self._games_by_key[key] if game.finished]):
                seats = {self._side(player): seat for seat, player in enumerate(game.players)}
                if key in seats:  # Names that the owner has joined count once.
                    played.append(Appearance(game, seats[key]))
            on_the_box = self._pools[False].lifetime.rating_of(key)
            real = self._pools[True].lifetime.rating_of(key)
            if played or on_the_box.games or real.games:
                self._persons[key] = Person(name, on_the_box, real, tuple(played))
        return self._persons.get(key)


def _regrouped(
    groups: dict[K, tuple[Summary, ...]],
    keys_of: Callable[[Summary], Iterable[K]],
    added: Iterable[Summary],
    removed: Iterable[Summary],
) -> dict[K, tuple[Summary, ...]]:
    """Return the groups with some games taken out, and others put in. A game is in the group of each of its keys."""
    changed: dict[K, list[Summary]] = {}

    def group(key: K) -> list[Summary]:
        if key not in changed:
            changed[key] = list(groups.get(key, ()))
        return changed[key]

    for game in removed:
        for key in keys_of(game):
            group(key).remove(game)
    for game in added:
        for key in keys_of(game):
            group(key).append(game)
    return groups | {key: tuple(games) for key, games in changed.items()} if changed else groups


def _in_order(games: Sequence[Summary]) -> list[Summary]:
    """Sort by time where every game has one: a merge appends games, whenever they were played."""
    if all(game.time for game in games):
        return sorted(games, key=lambda game: game.time)
    return sorted(games, key=lambda game: (game.number, not game.finished))


def _of_this_season(games: Iterable[Summary]) -> list[Summary]:
    return [game for game in games if game.ended_season is None]

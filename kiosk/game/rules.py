"""The rules that a game is played by: its seats, its schedule of deals, and how each is scored."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from kiosk.game.cards import CLASSIC_PACK, JOKER, TRADITIONAL_PACK, Card, Hand, Suit

COMPANIES = range(2, 7)  # The numbers of players that a game with real cards may have.
HOUSE_RULES = ("short", "paid-pass", "hook", "no-trump", "misere", "golden")
_LARGEST_HAND = 12  # On the traditional sheet, however few the players.
_TRADITIONAL_ONLY = ("blind", "one-way")

T = TypeVar("T")
Bids = tuple[int | None, ...]  # By seat; None until that seat has bid, and always in a deal without bids.

# Each switch's name in commands, records and saved games, and its field.
_SWITCHES = {
    "traditional": "traditional_sheet",
    **{name: name.replace("-", "_") for name in HOUSE_RULES},
    "blind": "blind_deals",
    "one-way": "one_way",
}


def seat_after(seat: int, steps: int, players: int) -> int:
    return (seat + steps) % players


def clockwise_from(seat: int, players: int) -> tuple[int, ...]:
    return (*range(seat, players), *range(seat))


def with_item(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """Return a copy of the tuple with another value at one index."""
    return (*values[:index], value, *values[index + 1 :])


class Special(StrEnum):
    """A kind of deal that is played or scored differently from an ordinary one."""

    NO_TRUMP = "no-trump"
    MISERE = "misere"
    GOLDEN = "golden"


_POINTS_A_TRICK: dict[Special | None, int] = {Special.MISERE: -10, Special.GOLDEN: 20}


class Terms(NamedTuple):
    """What the schedule says of one deal, before any card is dealt."""

    size: int  # Cards to each player, and so tricks on offer.
    blind: bool = False  # The bids are made before the cards are seen.
    special: Special | None = None

    @property
    def has_bids(self) -> bool:
        return self.special not in _POINTS_A_TRICK

    @property
    def tricks_cost(self) -> bool:
        """Whether every trick loses points, as in a misère."""
        return not self.has_bids and self.points_a_trick < 0

    @property
    def points_a_trick(self) -> int:
        """What each trick scores. Only a deal without bids has such a value."""
        return _POINTS_A_TRICK[self.special]


class Rules(NamedTuple):
    """The rules of one game. With nothing changed, they are the classic game's."""

    short: bool = False  # Hands of up to five cards instead of eight. On the traditional sheet, each special deal once.
    paid_pass: bool = False  # A made bid of 0 scores 5.
    hook: bool = False  # The last bidder may not make the bids add up to the tricks.
    no_trump: bool = False  # This and the next two add a special deal for each player.
    misere: bool = False
    golden: bool = False
    blind_deals: bool = False  # The traditional sheet's fourth kind of special deal.
    one_way: bool = False  # The traditional sheet without the deals in which the hands shrink again.
    # 36 cards, a joker and a turned trump. Blind deals count double, and there are no absolute points.
    traditional_sheet: bool = False
    players: int = 3
    chosen_deals: tuple[Terms, ...] = ()  # If there are any, they are the whole schedule.
    last_deal: int | None = None  # The deal after which a company with real cards ended the game early.

    @staticmethod
    def traditional(players: int) -> "Rules":
        """The full traditional sheet."""
        return Rules.from_names(_SWITCHES.keys() - {"short", "one-way"}, players)

    @staticmethod
    def from_names(names: Iterable[str], players: int) -> "Rules":
        if type(players) is not int or players not in COMPANIES:
            raise ValueError(f"a game is for {COMPANIES[0]} to {COMPANIES[-1]} players, not {players!r:.30}")
        switches: dict[str, Any] = {}
        for name in names:
            if not isinstance(name, str) or name not in _SWITCHES:
                raise ValueError(f"{name!r:.30} is not a house rule: choose from {', '.join(HOUSE_RULES)}")
            switches[_SWITCHES[name]] = True
        rules = Rules(players=players, **switches)
        for name in _TRADITIONAL_ONLY:
            if name in rules.names and not rules.traditional_sheet:
                raise ValueError(f"'{name}' is a rule of the traditional game only")
        return rules

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the switches that are on. The classic game has none."""
        return tuple(name for name, field in _SWITCHES.items() if getattr(self, field))

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats' numbers, which run clockwise from 0."""
        return tuple(range(self.players))

    @property
    def no_bids(self) -> Bids:
        return (None,) * self.players

    @property
    def pack(self) -> Hand:
        """The cards that the box deals from, in deck order."""
        return TRADITIONAL_PACK if self.traditional_sheet else CLASSIC_PACK

    def turns_card(self, terms: Terms) -> bool:
        """Whether a card is turned to show the trump in a deal on these terms."""
        return self.traditional_sheet and terms.special is not Special.NO_TRUMP

    def trump(self, terms: Terms, turned: Card | None) -> Suit | None:
        """The trump of a deal on these terms, in which that card was turned."""
        if terms.special is Special.NO_TRUMP or turned == JOKER:
            return None
        return turned.suit if turned else Suit.DIAMONDS

    @property
    def specials(self) -> tuple[Special, ...]:
        return tuple(special for special in Special if getattr(self, _SWITCHES[special]))

    @property
    def schedule(self) -> tuple[Terms, ...]:
        return (self.chosen_deals or _schedule(self))[: self.last_deal]

    @property
    def deals(self) -> int:
        return len(self.schedule)

    def terms(self, number: int) -> Terms:
        """The terms of a deal. Deals are numbered from 1."""
        return self.schedule[number - 1]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(terms.size for terms in self.schedule)

    def hand_size(self, number: int) -> int:
        return self.terms(number).size

    @property
    def blind_deal(self) -> int:
        """The number of the first blind deal, or 0 if there is none."""
        return next((number for number, terms in enumerate(self.schedule, 1) if terms.blind), 0)

    def hooked_bid(self, size: int, bids: Bids) -> int | None:
        """The bid that the hook denies to whoever bids next, if any."""
        made = [bid for bid in bids if bid is not None]
        if self.hook and len(made) == self.players - 1 and sum(made) <= size:
            return size - sum(made)
        return None

    def legal_bids(self, size: int, bids: Bids) -> tuple[int, ...]:
        hooked = self.hooked_bid(size, bids)
        return tuple(bid for bid in range(size + 1) if bid != hooked)

    def doubles(self, terms: Terms) -> bool:
        """Whether a deal on these terms counts double."""
        return self.traditional_sheet and terms.blind

    def relative_points(self, bid: int | None, taken: int, terms: Terms) -> int:
        """The points that a player earns in a deal by their own bid and tricks, before comparing with the others."""
        if bid is None or not terms.has_bids:
            points = terms.points_a_trick * taken
        elif taken > bid:
            points = taken
        elif taken < bid:
            points = -10 * (bid - taken)
        else:
            points = 5 if bid == 0 and self.paid_pass else 10 * bid
        return 2 * points if self.doubles(terms) else points


@lru_cache(maxsize=64)
def _schedule(rules: Rules) -> tuple[Terms, ...]:
    """Build the deals: hands grow to the full size, stay there a while and shrink, and special deals come last."""
    if rules.traditional_sheet:
        full = min(len(TRADITIONAL_PACK) // rules.players, _LARGEST_HAND)
        top = [Terms(full)] * rules.players
    else:
        full = 5 if rules.short else 8
        top = [Terms(full), Terms(full, blind=True)]
    up = [Terms(size) for size in range(1, full)]
    down = [] if rules.one_way else up[::-1]
    kinds = {
        Terms(full, special=Special.NO_TRUMP): rules.no_trump,
        Terms(full, blind=True): rules.blind_deals,
        Terms(full, special=Special.MISERE): rules.misere,
        Terms(full, special=Special.GOLDEN): rules.golden,
    }
    each = 1 if rules.traditional_sheet and rules.short else rules.players
    special = [terms for terms, chosen in kinds.items() if chosen for _ in range(each)]
    return (*up, *top, *down, *special)


CLASSIC = Rules()
BACKYARD = Rules(paid_pass=True, hook=True)
TRADITIONAL = Rules.traditional(4)  # The box deals it only for four.

"""The rules that a game is played by: the classic ones, or with house rules."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

SEATS = (0, 1, 2)  # Clockwise.
HOUSE_RULES = ("short", "paid-pass", "hook")

T = TypeVar("T")
Bids = tuple[int | None, ...]  # By seat; None until that seat has bid.
NO_BIDS: Bids = (None, None, None)

_CLASSIC_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 8, 7, 6, 5, 4, 3, 2, 1)
_SHORT_SIZES = (1, 2, 3, 4, 5, 5, 4, 3, 2, 1)


def seat_after(seat: int, steps: int = 1) -> int:
    return (seat + steps) % len(SEATS)


def clockwise_from(seat: int) -> tuple[int, ...]:
    return (*SEATS[seat:], *SEATS[:seat])


def with_item(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


class Rules(NamedTuple):
    short: bool = False  # Ten deals instead of sixteen.
    paid_pass: bool = False  # A made bid of 0 scores 5.
    hook: bool = False  # The last bidder may not make the bids add up to the tricks.

    @staticmethod
    def from_names(names: Iterable[str]) -> "Rules":
        chosen = list(names)
        for name in chosen:
            if name not in HOUSE_RULES:
                raise ValueError(f"{name!r:.30} is not a house rule: choose from {', '.join(HOUSE_RULES)}")
        return Rules(*(name in chosen for name in HOUSE_RULES))

    @property
    def names(self) -> tuple[str, ...]:
        """The house rules in force; none for the classic game."""
        switches = (self.short, self.paid_pass, self.hook)
        return tuple(name for name, on in zip(HOUSE_RULES, switches, strict=True) if on)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return _SHORT_SIZES if self.short else _CLASSIC_SIZES

    @property
    def deals(self) -> int:
        return len(self.hand_sizes)

    @property
    def blind_deal(self) -> int:
        """Its number. Deals are numbered from 1."""
        return self.deals // 2 + 1

    def hand_size(self, number: int) -> int:
        return self.hand_sizes[number - 1]

    def hooked_bid(self, size: int, bids: Bids) -> int | None:
        """The bid that the hook denies to whoever bids next, if any."""
        made = [bid for bid in bids if bid is not None]
        if self.hook and len(made) == len(SEATS) - 1 and sum(made) <= size:
            return size - sum(made)
        return None

    def legal_bids(self, size: int, bids: Bids) -> tuple[int, ...]:
        hooked = self.hooked_bid(size, bids)
        return tuple(bid for bid in range(size + 1) if bid != hooked)

    def relative_points(self, bid: int, taken: int) -> int:
        if taken > bid:
            return taken
        if taken < bid:
            return -10 * (bid - taken)
        return 5 if bid == 0 and self.paid_pass else 10 * bid


CLASSIC = Rules()
BACKYARD = Rules(paid_pass=True, hook=True)

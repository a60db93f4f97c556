"""The terms of one deal: how many cards, which kind, whether there are bids, and what a trick is worth without."""

from enum import StrEnum
from typing import NamedTuple


class Special(StrEnum):
    """A kind of deal that is played or scored differently from an ordinary one."""

    NO_TRUMP = "no-trump"
    MISERE = "misere"
    GOLDEN = "golden"


_A_TRICK: dict[Special | None, int] = {Special.MISERE: -10, Special.GOLDEN: 20}


class Terms(NamedTuple):
    """What the schedule says of one deal, before any card is dealt."""

    size: int  # Cards to each player, and so tricks on offer.
    blind: bool = False  # The bids are made before the cards are seen.
    special: Special | None = None

    @property
    def has_bids(self) -> bool:
        return self.special not in _A_TRICK

    @property
    def tricks_cost(self) -> bool:
        return not self.has_bids and self.points_a_trick < 0

    @property
    def points_a_trick(self) -> int:
        """In a deal without bids."""
        return _A_TRICK[self.special]

"""A list too long for the screen, shown a leaf at a time."""

from collections.abc import Sequence
from typing import TypeVar

from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import pager

T = TypeVar("T")

FOOT = Area(16, 418, 768, 52)  # Under a list: its pager, and what stands beside that.


class Pager:
    """Remembers which leaf is open. If the list shrinks past that one, its last leaf shows."""

    def __init__(self, rows: int) -> None:
        self._rows = rows
        self._wanted = 0

    @property
    def wanted(self) -> int:
        return self._wanted

    def turn_to(self, leaf: int) -> None:
        self._wanted = leaf

    def count(self, items: Sequence[object]) -> int:
        return max(1, -(-len(items) // self._rows))

    def skipped(self, items: Sequence[object]) -> int:
        """How many items come before the open leaf."""
        return self._open(items) * self._rows

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        first = self.skipped(items)
        return items[first : first + self._rows]

    def draw_pager(self, page: Page, box: Area, items: Sequence[object]) -> None:
        """A single leaf has none."""
        if self.count(items) > 1:
            pager(page, box, self._open(items), self.count(items), self.turn_to)

    def _open(self, items: Sequence[object]) -> int:
        return min(self._wanted, self.count(items) - 1)

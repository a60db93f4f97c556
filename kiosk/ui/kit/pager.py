"""The list that every screen uses when its rows may not all fit at once."""

from collections.abc import Callable, Sequence, Sized
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import pager

T = TypeVar("T")

FOOT = Area(16, 418, 768, 52)  # Under a list: its pager, and what stands beside that.


class ListRow(NamedTuple, Generic[T]):
    """An item of a list, with the place on the screen where it is shown."""

    number: int  # Counted from 0 through the whole list.
    item: T
    box: Area


class PagedList:
    """A list that shows a screenful of rows at a time, with a pager if there are more.

    It remembers only which page was asked for, and is given the items each time. If they shrink, the last page shows.
    """

    def __init__(self, boxes: Sequence[Area], pager_box: Area) -> None:
        self._boxes = boxes
        self._pager_box = pager_box
        self.wanted_page = 0

    def draw(self, page: Page, items: Sequence[T], draw_row: Callable[[Page, ListRow[T]], object]) -> None:
        """Draw the rows of the page on show, and then the pager."""
        for row in self.rows(items):
            draw_row(page, row)
        self.draw_pager(page, items)

    def rows(self, items: Sequence[T]) -> list[ListRow[T]]:
        """Return the rows of the page on show."""
        first = self.skipped(items)
        numbers = range(first, len(items))
        return [ListRow(number, items[number], box) for number, box in zip(numbers, self._boxes, strict=False)]

    def draw_pager(self, page: Page, items: Sized, turn_to: Callable[[int], object] | None = None) -> None:
        """Draw the pager, if there are several pages. A list that must first read a page gives its own `turn_to`."""
        if self.page_count(items) > 1:
            pager(page, self._pager_box, self.shown_page(items), self.page_count(items), turn_to or self.turn_to)

    def page_count(self, items: Sized) -> int:
        return max(1, ceil(len(items) / len(self._boxes)))

    def shown_page(self, items: Sized) -> int:
        """Return the number of the page on show, counted from 0."""
        return min(self.wanted_page, self.page_count(items) - 1)

    def skipped(self, items: Sized) -> int:
        """Return how many items come before the page on show."""
        return self.shown_page(items) * len(self._boxes)

    def turn_to(self, page_number: int) -> None:
        self.wanted_page = page_number

    def turn_to_item(self, number: int) -> None:
        self.turn_to(number // len(self._boxes))

"""The large entries of the owner's menu, and a page of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import GOLD, HEADING, PLAIN, SMALL, Colour, Finish
from kiosk.ui.kit.widgets import Act, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host, Screen

_AREA = Area(16, 66, 768, 402)
_TALLEST = 126
_GAP = 10


class MenuEntry(NamedTuple):
    """One entry of the owner's menu, and the screen that it opens."""

    id: str
    icon: str
    title: str  # It and the remark are translated as they are drawn.
    remark: str | Callable[[Parts], str]  # A function does its own translating.
    screen: Callable[[Host], Screen | None]  # Makes the screen, or opens one itself and returns None.
    offered: Callable[[Parts], object] = lambda parts: True


class MenuPage(OwnerScreen):
    """A page of menu entries."""

    def __init__(self, host: Host, title: str, entries: Sequence[MenuEntry]) -> None:
        super().__init__(host)
        self._title = title
        self._entries = entries

    def draw_page(self, page: Page) -> None:
        header(page, _(self._title), self.back, default=True)
        entries = [entry for entry in self._entries if entry.offered(self.parts)]
        for entry, box in zip(entries, places(_AREA, len(entries)), strict=False):
            draw_entry(page, box, entry, self.host)


def places(area: Area, count: int) -> list[Area]:
    """Return the places for `count` tiles, in two columns and as large as they can be."""
    rows = (count + 1) // 2
    used = area._replace(h=min(area.h, rows * (_TALLEST + _GAP) - _GAP))
    return [box for row in used.rows(rows, _GAP) for box in row.columns(2, _GAP)]


def draw_entry(page: Page, box: Area, entry: MenuEntry, host: Host) -> None:
    remark = entry.remark(host.parts) if callable(entry.remark) else _(entry.remark)
    tile(page, entry.id, box, entry.icon, _(entry.title), remark, partial(_open, host, entry))


def tile(
    page: Page,
    id: str,
    box: Area,
    icon: str,
    title: str,
    remark: str,
    act: Act,
    colour: Colour = GOLD,
    finish: Finish = PLAIN.finish,
) -> None:
    """Draw a large button with an icon, a title and a remark."""
    pressed = page.pressed == id
    page.panel(box, PLAIN.pressed if pressed else finish)
    middle = box.centre[1] + (1 if pressed else 0)
    page.icon(icon, (box.x + 42, middle), 40, colour)
    words = Area(box.x + 80, 0, box.w - 90, 30)
    height = 22 if page.width_of(remark, SMALL) < words.w else 44
    top = middle - (words.h + height) / 2
    page.text(title, words._replace(y=top), HEADING, "left")
    page.text(remark, words._replace(y=top + words.h, h=height), SMALL, "left")
    page.control(Control(id, box, act))


def _open(host: Host, entry: MenuEntry) -> None:
    if screen := entry.screen(host):
        host.push(screen)

"""The base class of every screen that uses a USB stick, and the rows that it lists."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pygame import Surface

from kiosk.i18n import _
from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, PLAIN, PRIMARY, SMALL
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.stick.work import StickWatch
from kiosk.ui.screen import Host

T = TypeVar("T")

_LIST = Area(16, 62, 768, 348)
_WHOLE_PAGE = _LIST._replace(h=408)
ROWS = _LIST.rows(4, 4)
PREVIEW = (104, 68)
_PAGER = FOOT._replace(w=220)
_BUTTONS = (FOOT._replace(x=FOOT.right - 290, w=290), FOOT._replace(x=246, w=238))  # The main one is on the right.


class Row(NamedTuple):
    """One line of a list. With an `act` it can be touched."""

    icon: str
    title: str  # A warning may have none.
    words: str
    act: Act | None = None
    preview: Surface | None = None  # In the icon's place.
    act_icon: str = "next"
    act_label: str = ""  # Beside that icon.


class Button(NamedTuple):
    """A button under the list. With no `act` it is shown disabled."""

    id: str
    label: str
    act: Act | None


class StickScreen(OwnerScreen, Generic[T]):
    """A screen that watches for sticks, lists what `read` finds on them, and says what is wrong with a stick.

    A subclass gives the words, turns `stick.items` into rows, and may add a banner above them and buttons below.
    """

    title: str  # These three are translated as they are drawn.
    nothing: str  # The heading in place of an empty list.
    advice: str  # Under that heading.
    icon = "usb"
    row_id = "row"

    def __init__(self, host: Host, read: Callable[[Path], list[T]]) -> None:
        super().__init__(host)
        self.stick = StickWatch(host, read)
        self._list = PagedList(ROWS, _PAGER)
        self._list_under_banner = PagedList(ROWS[1:], _PAGER)

    def banner(self) -> Row | None:
        return None

    def rows(self) -> Sequence[Row]:
        return ()

    def buttons(self) -> Sequence[Button]:
        """Return at most two buttons, the main one first."""
        return ()

    def hint(self) -> Row:
        """Return what is shown in place of an empty list."""
        sticks = self.stick.found
        if self.stick.reading:
            return Row("usb", _("Checking the stick…"), _("Leave the stick in"))
        if sticks.volumes:
            return Row(self.icon, _(self.nothing), _(self.advice))
        if sticks.unreadable:
            return _about_unreadable(sticks.unreadable[0])
        return Row("usb", _("Plug in a USB stick"), _(self.advice))

    def update(self) -> None:
        if self.stick.reading:  # Checking pictures can take minutes.
            self.stay_open()
            self.host.stir()
        self.stick.update()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _(self.title), self.back, default=True)
        page.wake_at(page.now + 1 if self.stick.reading else self.stick.wakes_at)
        top = ROWS[0].y
        paged = self._list
        if banner := self.banner():
            draw_row(page, "banner", ROWS[0], banner)
            top = ROWS[1].y
            paged = self._list_under_banner
        rows = self._all_rows()
        paged.draw(page, rows, self._draw_row)
        buttons = self.buttons()
        for each, box, look in zip(buttons, _BUTTONS, (PRIMARY, PLAIN), strict=False):
            button(page, each.id, box, each.label, each.act, look=look)
        if not rows:
            bottom = _LIST.bottom if buttons else FOOT.bottom
            draw_hint(page, self.hint(), _LIST._replace(y=top, h=bottom - top))

    def _draw_row(self, page: Page, row: ListRow[Row]) -> None:
        draw_row(page, f"{self.row_id}-{row.number}", row.box, row.item)

    def _all_rows(self) -> list[Row]:
        """Return the rows, and a warning for each unreadable stick: that may be the one with the files."""
        sticks = self.stick.found
        if not sticks.volumes:
            return []
        return [*self.rows(), *map(_about_unreadable, sticks.unreadable)]


def about_writing(sticks: Sticks) -> Row | None:
    """Return the banner of a screen that writes: where it will write, or why it cannot."""
    if not sticks.volumes:
        return None
    if sticks.target is None:
        words = _("Nothing can be written to it. Unlock it if it has a switch, or use another stick.")
        return Row("warning", _("The stick is write-protected"), words)
    words = _("Nothing that is on it will be overwritten.")
    if len(sticks.volumes) > 1:
        words = _("Files are written to the one with the most room: {stick}").format(stick=_name(sticks.target))
    return Row("usb", _("The stick is ready"), words)


def _name(volume: Partition) -> str:
    label = "".join(filter(str.isprintable, volume.label))[:32] or _("a stick with no name")
    if not volume.size:
        return label
    if volume.size < 10**9:
        return _("{label}, {size} MB").format(label=label, size=round(volume.size / 10**6))
    return _("{label}, {size} GB").format(label=label, size=round(volume.size / 10**9))


def _about_unreadable(cause: str) -> Row:
    if cause == DAMAGED:
        words = _("It seems to be damaged. Plug it in again, have a computer repair it, or use another stick.")
    elif cause == UNFORMATTED:
        words = _("It is not formatted. The box reads FAT32, exFAT and NTFS.")
    else:
        words = _("It is formatted as {kind}. The box reads FAT32, exFAT and NTFS.").format(kind=cause)
    return Row("warning", _("A stick cannot be read"), words)


def draw_row(page: Page, id: str, box: Area, row: Row) -> None:
    right = 10
    if row.act:
        button(page, id, box, "", row.act)
        page.icon(row.act_icon, (box.right - 30, box.centre[1]), 26, CREAM)
        right = 56
    else:
        page.panel(box, GLASS)
    if row.act_label:
        page.text(row.act_label, box._replace(x=box.right - right - 170, w=170), LABEL, "right")
        right += 180
    colour = CORAL if row.icon == "warning" else GOLD
    left = 128 if row.preview else 64
    if row.preview:
        page.picture(row.preview, (box.x + 10 + PREVIEW[0] / 2, box.centre[1]))
    else:
        page.icon(row.icon, (box.x + 32, box.centre[1]), 28, colour)
    column = Area(box.x + left, box.y + 2, box.w - left - right, box.h - 4)
    if row.title:
        page.text(row.title, column._replace(y=box.y + 8, h=30), LABEL.but(colour), "left")
        column = column._replace(y=box.y + 37, h=42)
    page.text(row.words, column, SMALL.but(size=18), "left")


def draw_hint(page: Page, hint: Row, box: Area = _WHOLE_PAGE) -> None:
    """Draw a large message in place of an empty list."""
    middle = box.centre[1]
    page.panel(box, GLASS)
    page.icon(hint.icon, (400, middle - 72), 72, CORAL if hint.icon == "warning" else MUTED)
    page.text(hint.title, Area(60, middle - 24, 680, 36), HEADING)
    page.text(hint.words, Area(80, middle + 20, 640, 104), BODY, top=True)

"""A list of what was found on a stick, with the one thing that can be done about it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pygame import Surface

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import FOOT, Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, PRIMARY, SMALL
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.owner.stick_work import StickWatch
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host

T = TypeVar("T")

_LIST = Box(16, 62, 768, 348)
ROWS = _LIST.rows(4, 4)
PREVIEW = (104, 68)


class Row(NamedTuple):
    icon: str
    title: str  # A warning may have none.
    words: str
    act: Act | None = None
    preview: Surface | None = None  # In the icon's place.
    act_icon: str = "next"


def draw_row(page: Page, id: str, box: Box, row: Row) -> None:
    if row.act:
        button(page, id, box, "", row.act)
        page.icon(row.act_icon, (box.right - 30, box.centre[1]), 26, CREAM)
    else:
        page.panel(box, GLASS)
    colour, left = CORAL if row.icon == "warning" else GOLD, 128 if row.preview else 64
    if row.preview:
        page.picture(row.preview, (box.x + 10 + PREVIEW[0] / 2, box.centre[1]))
    else:
        page.icon(row.icon, (box.x + 32, box.centre[1]), 28, colour)
    column = Box(box.x + left, box.y + 2, box.w - left - (56 if row.act else 10), box.h - 4)
    if row.title:
        page.text(row.title, column._replace(y=box.y + 8, h=30), LABEL.but(colour), "left")
        column = column._replace(y=box.y + 37, h=42)
    page.text(row.words, column, SMALL.but(size=18), "left")


def draw_hint(page: Page, title: str, words: str, icon: str = "usb") -> None:
    """In the place of an empty list."""
    page.panel(_LIST._replace(h=408), GLASS)
    page.icon(icon, (400, 170), 72, MUTED)
    page.text(title, Box(60, 226, 680, 36), HEADING)
    page.text(words, Box(110, 274, 580, 150), BODY, top=True)


class StickRows(OwnerScreen, Generic[T]):
    title: str  # These three are translated as they are drawn.
    nothing: str
    advice: str

    def __init__(self, stage: Host, read: Callable[[Path], list[T]]) -> None:
        super().__init__(stage)
        self.stick = StickWatch(stage, read)
        self._leaves = Leaves(len(ROWS))

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def offer(self) -> tuple[str, Act] | None:
        """The main button's label and act."""
        raise NotImplementedError

    def update(self) -> None:
        if self.stick.reading:  # Checking pictures can take minutes.
            self.stay_open()
            self.stage.stir()
        self.stick.update()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _(self.title), self.back, default=True)
        page.wake_at(page.now + 1 if self.stick.reading else self.stick.wakes_at)
        if self.stick.reading:
            draw_hint(page, _("Checking the stick…"), _("Leave the stick in"))
        elif rows := self.rows():
            self._draw_rows(page, rows)
        else:
            draw_hint(page, _(self.nothing) if self.stick.folder else _("Plug in a USB stick"), _(self.advice))

    def _draw_rows(self, page: Page, rows: Sequence[Row]) -> None:
        for index, (row, box) in enumerate(zip(self._leaves.shown(rows), ROWS, strict=False)):
            draw_row(page, f"row-{self._leaves.skipped(rows) + index}", box, row)
        self._leaves.draw_pager(page, FOOT._replace(w=240), rows)
        if offer := self.offer():
            button(page, "take", FOOT._replace(x=FOOT.right - 340, w=340), *offer, icon="check", look=PRIMARY)

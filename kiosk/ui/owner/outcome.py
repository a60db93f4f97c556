"""Whole pages that tell the owner how a restore, a merge or an erasure has ended."""

from collections.abc import Callable, Sequence
from math import ceil

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, Pager
from kiosk.ui.kit.theme import BODY, GLASS, PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.stick.screen import ROWS, Row, draw_row
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import Wording

_PAGER = FOOT._replace(w=220)
_OK = FOOT._replace(x=FOOT.right - 290, w=290)
_PANEL = Area(16, 62, 768, 348)
_LINES_IN_A_COLUMN = 7
_LINE_HEIGHT = 47


class _Outcome(OwnerScreen):
    def __init__(self, host: Host, title: Wording) -> None:
        super().__init__(host)
        self._title = title

    def draw_frame(self, page: Page) -> None:
        header(page, self._title(), self.back)
        button(page, "ok", _OK, _("OK"), self.back, look=PRIMARY, default=True)


class Checklist(_Outcome):
    """Says what was done and what is left to do. Its rows are asked for on every frame, so a done one goes."""

    def __init__(self, host: Host, title: Wording, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(host, title)
        self._rows = rows
        self._pager = Pager(len(ROWS))

    def draw_page(self, page: Page) -> None:
        self.draw_frame(page)
        rows = self._rows()
        for number, (row, box) in enumerate(zip(self._pager.shown(rows), ROWS, strict=False)):
            draw_row(page, f"step-{number}", box, row)
        self._pager.draw_pager(page, _PAGER, rows)


class Changes(_Outcome):
    """Lists up to fourteen short lines on what was changed by a stick, which can now be taken out."""

    def __init__(self, host: Host, title: Wording, lines: Callable[[], Sequence[str]]) -> None:
        super().__init__(host, title)
        self._lines = lines

    def draw_page(self, page: Page) -> None:
        self.draw_frame(page)
        lines = self._lines()
        count = 1 if len(lines) <= _LINES_IN_A_COLUMN else 2
        rows = ceil(len(lines) / count)
        panel = _PANEL._replace(h=rows * _LINE_HEIGHT + 16)
        page.panel(panel, GLASS)
        places = [box for column in panel.inset(20, 8).columns(count, 16) for box in column.rows(rows, 0)]
        style = BODY.but(size=22 if count == 1 else 18)
        for line, box in zip(lines, places, strict=False):
            page.text(line, box, style, "left")
        page.text(_("You can take the stick out."), FOOT._replace(x=36, w=440), BODY, "left")

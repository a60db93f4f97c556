"""A page of values, one of which is to be picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kiosk.config.mistakes import Phrase
from kiosk.i18n import _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, Pager
from kiosk.ui.kit.theme import BODY, CHOSEN, PLAIN
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.pointer import move_by_a_row
from kiosk.ui.screen import Host

_HINT, _AREA = Area(16, 58, 768, 34), Area(16, 98, 768, 372)
_TALLEST, _GAP = 96, 6


class Picker(OwnerScreen):
    """Closes, and gives `done` the value. The buttons' ids are `pick-value`."""

    def __init__(
        self,
        host: Host,
        title: str,
        hint: str,
        labelled: Sequence[tuple[Any, Phrase]],
        chosen: object,
        done: Callable[[Any], object],
        columns: int,
    ) -> None:
        super().__init__(host)
        self._title, self._hint, self._labelled, self._chosen, self._done = title, hint, labelled, chosen, done
        self._columns = columns
        needed = -(-len(labelled) // columns)
        rows = needed if needed <= 7 else 5
        height = min(_AREA.h if rows == needed else FOOT.y - 10 - _AREA.y, rows * (_TALLEST + _GAP))
        top = _AREA.y + (_AREA.h - height) / 3 * (rows == needed)
        self._rows = _AREA._replace(y=top, h=height).rows(rows, _GAP)
        self._pager = Pager(rows * columns)
        values = [value for value, _label in labelled]
        self._pager.turn_to(values.index(chosen) // (rows * columns) if chosen in values else 0)

    def draw_page(self, page: Page) -> None:
        header(page, _(self._title), self.back)
        page.text(_(self._hint), _HINT, BODY)
        shown = self._pager.shown(self._labelled)
        cells = [cell for row in self._rows for cell in row.columns(self._columns, _GAP)]
        for (value, label), cell in zip(shown, cells, strict=False):
            chosen, pick = value == self._chosen, partial(self._pick, value)
            if value is None and cell.y == cells[-1].y and value is shown[-1][0]:
                cell = cell._replace(w=_AREA.right - cell.x)  # "None" takes more words than a value.
            button(page, f"pick-{value}", cell, label.say(_), pick, look=CHOSEN if chosen else PLAIN, default=chosen)
        self._pager.draw_pager(page, FOOT.inset(240, 0), self._labelled)

    def menu(self) -> None:
        move_by_a_row(self.host.page.controls, self, 1)

    def _pick(self, value: object) -> None:
        self.host.pop()
        self._done(value)

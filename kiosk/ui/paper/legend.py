"""What the marks on the score sheet mean, printed at its foot."""

from functools import partial

from kiosk.game import Outcome, Sheet
from kiosk.i18n import _, pgettext
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import INK
from kiosk.ui.paper import pen
from kiosk.ui.paper.kinds import kind_of
from kiosk.ui.paper.stationery import PRINT

_LINE = 20


def draw_legend(page: Page, sheet: Sheet, box: Area) -> None:
    """The kinds of deal have a line of their own if the box is tall enough."""
    lines = box.rows(2 if box.h >= 2 * _LINE else 1, 0)
    x, y = box.x + 18, lines[0].centre[1]
    meanings = pgettext("legend", "made"), pgettext("legend", "over"), pgettext("legend", "under")
    for outcome, meaning in zip(Outcome, meanings, strict=True):
        pen.mark(page, outcome, (x, y), 13)
        x = _draw_meaning(page, meaning, x, y)
    if sheet.lines:
        page.text(_("Touch a line to see its arithmetic"), Area(box.right - 330, y - 10, 320, _LINE), PRINT, "right")
    if len(lines) > 1:
        x, y = box.x + 18, lines[1].centre[1]
    for kind in dict.fromkeys(filter(None, map(partial(kind_of, sheet.rules), sheet.rules.schedule))):
        page.icon(kind.icon, (x, y), 18, INK)
        x = _draw_meaning(page, kind.name, x, y)


def _draw_meaning(page: Page, meaning: str, x: float, y: float) -> float:
    """Returns where the next mark goes."""
    page.text(meaning, Area(x + 13, y - 10, 110, _LINE), PRINT, "left")
    return x + page.width_of(meaning, PRINT) + 40

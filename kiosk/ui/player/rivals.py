"""Head-to-head scores: how often each of two people has finished above the other."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.i18n import _
from kiosk.league.people import Rival
from kiosk.storage import Store
from kiosk.text.names import listed_name, portrait_of
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import BLUE_INK, HANDWRITING, RED_INK
from kiosk.ui.paper import pen, stationery

RIVALS_SHOWN = 5
_HEAD = 30


def draw_rivals(
    page: Page, sheet: Area, name: str, rivals: Sequence[Rival], store: Store, open_page: Callable[[str], object]
) -> None:
    if not rivals:
        advice = _("Play with friends, and the score between you is kept here.")
        page.text(advice, sheet.inset(40), HANDWRITING.but(size=30))
        return
    page.text(_("Who finished higher, and how often"), sheet._replace(h=_HEAD), stationery.PRINT)
    rows = sheet._replace(y=sheet.y + _HEAD, h=sheet.h - _HEAD).rows(RIVALS_SHOWN, 0)
    for number, (rival, row) in enumerate(zip(rivals, rows, strict=False), 1):
        stationery.rule_across(page, row.x, row.right, row.y)
        if page.pressed == f"rival-{number}":
            page.panel(row.inset(2), stationery.HIGHLIGHTER)
        x, y = row.centre
        page.portrait(portrait_of(name, store), (row.x + 27, y), 42)
        pen.write(page, listed_name(name), Area(row.x + 51, row.y, 176, row.h), 28, BLUE_INK, "right")
        pen.write(page, f"{rival.ahead} : {rival.behind}", Area(x - 42, row.y, 84, row.h), 34, RED_INK)
        pen.write(page, listed_name(rival.name), Area(row.right - 227, row.y, 176, row.h), 28, BLUE_INK, "left")
        page.portrait(portrait_of(rival.name, store), (row.right - 27, y), 42)
        page.control(Control(f"rival-{number}", row, partial(open_page, rival.name)))

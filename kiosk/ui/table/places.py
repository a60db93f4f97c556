"""A bid as a row of places, which the tricks that are won fill. Shapes tell over from under; colour only agrees."""

from enum import Enum

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CORAL, CREAM, INK, MINT, Finish, Type

_WIDEST = 36
_PASS = 72  # The width of the word that stands for no places.


class _Slot(Enum):
    EMPTY = (Finish((*CREAM, 16), 6, (*CREAM, 255), 2), "", CREAM)
    WON = (Finish((*CREAM, 255), 6), "check", INK)
    MADE = (Finish((*MINT, 255), 6), "check", INK)
    OVER = (Finish((*CORAL, 255), 18), "plus", INK)
    COSTLY = (Finish((*CORAL, 255), 18), "minus", INK)
    SHORT = (Finish((*CORAL, 0), 6, (*CORAL, 150), 1), "minus", CORAL)  # Too few tricks are left to fill it.


def _slots(bid: int | None, taken: int, to_play: int, costly: bool) -> list[_Slot]:
    if bid is None:
        return [_Slot.COSTLY if costly else _Slot.MADE] * taken
    if taken >= bid:
        return [_Slot.MADE if taken == bid else _Slot.WON] * bid + [_Slot.OVER] * (taken - bid)
    in_reach = min(bid - taken, to_play)
    return [_Slot.WON] * taken + [_Slot.EMPTY] * in_reach + [_Slot.SHORT] * (bid - taken - in_reach)


def draw_places(page: Page, row: Area, bid: int | None, taken: int, to_play: int, costly: bool = False) -> None:
    """In a deal without bids, only the tricks taken, which may be `costly`."""
    slots = _slots(bid, taken, to_play, costly)
    if bid == 0 and not taken:
        word = row._replace(w=_PASS)
        page.panel(word, _Slot.MADE.value[0])
        page.text(_("Pass"), word, Type("bold", 24, INK))
    step = min(_WIDEST, (row.w + 3) // max(len(slots), 1))
    for index, slot in enumerate(slots):
        finish, icon, colour = slot.value
        box = Area(row.x + index * step, row.y, step - 3, row.h)
        page.panel(Area.around(box.centre, box.w, box.w) if slot in (_Slot.OVER, _Slot.COSTLY) else box, finish)
        if icon:
            page.icon(icon, box.centre, min(22, box.w - 5), colour)

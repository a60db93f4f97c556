"""The rules as a small picture book."""

from functools import partial

from kiosk.i18n import _
from kiosk.ui import routes
from kiosk.ui.help.pages import LEAVES
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, GOLD, INK, PLAIN, PRIMARY, Finish, Type
from kiosk.ui.kit.widgets import Act, button, header
from kiosk.ui.paper import stationery
from kiosk.ui.screen import Host, Screen

_WORDS = Area(14, 328, 772, 80)
_PREVIOUS, _NEXT = Area(14, 420, 190, 54), Area(596, 420, 190, 54)
_THIS_PAGE, _OTHER_PAGE = Finish((*GOLD, 255), 8), Finish((*CREAM, 0), 5, (*CREAM, 220), 1.5)


class HowToPlayScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._index = 0

    def draw(self, page: Page) -> None:
        leaf = LEAVES[self._index]
        header(page, _(leaf.title), self.back)
        page.still("how-to-play", leaf, lambda: leaf.picture(page))
        stationery.paper(page, _WORDS)
        page.text(_(leaf.words), _WORDS.inset(10, 12), Type("sans", 21, INK))
        for index in range(len(LEAVES)):
            centre = 400 + 26 * (index - (len(LEAVES) - 1) / 2), _NEXT.centre[1]
            side, finish = (16, _THIS_PAGE) if index == self._index else (10, _OTHER_PAGE)
            page.panel(Area.around(centre, side, side), finish)
        self._draw_buttons(page)

    def _draw_buttons(self, page: Page) -> None:
        if self._index:
            button(page, "previous", _PREVIOUS, _("Previous page"), partial(self._turn, -1), icon="back", look=PLAIN)
        act: Act
        if self._index < len(LEAVES) - 1:
            id, label, icon, act = "next", _("Next page"), "next", partial(self._turn, 1)
        elif not any(screen.match for screen in self.host.screens):
            id, label, icon, act = "teach", _("Teach me"), "teach", partial(self.host.open, routes.Lesson())
        else:
            id, label, icon, act = "done", _("Got it"), "check", self.back
        button(page, id, _NEXT, label, act, icon=icon, look=PRIMARY, default=True)

    def _turn(self, step: int) -> None:
        self._index += step
        self.host.cue("tap")
        if self._index == 0:
            self.focus = None
        if self._index == len(LEAVES) - 1:
            self.host.guard()  # The same button now leaves the book.

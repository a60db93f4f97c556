"""The "How to play" screen, which shows the rules as a small picture book."""

from functools import partial

from kiosk.i18n import _
from kiosk.ui import routes
from kiosk.ui.help.pages import HELP_PAGES
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import CREAM, GOLD, INK, PLAIN, PRIMARY, Finish, Type
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.paper import stationery
from kiosk.ui.screen import Host, Screen

_WORDS = Area(14, 328, 772, 80)
_PREVIOUS = Area(14, 420, 190, 54)
_NEXT = Area(596, 420, 190, 54)
_THIS_PAGE = Finish((*GOLD, 255), 8)
_OTHER_PAGE = Finish((*CREAM, 0), 5, (*CREAM, 220), 1.5)


class HowToPlayScreen(Screen):
    """Shows one page of the rules at a time. The last page offers the lesson, unless a game is being played."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._index = 0

    def draw(self, page: Page) -> None:
        shown = HELP_PAGES[self._index]
        header(page, _(shown.title), self.back)
        page.still("how-to-play", shown, lambda: shown.picture(page))
        stationery.paper(page, _WORDS)
        page.text(_(shown.words), _WORDS.inset(10, 12), Type("sans", 21, INK))
        for index in range(len(HELP_PAGES)):
            centre = 400 + 26 * (index - (len(HELP_PAGES) - 1) / 2), _NEXT.centre[1]
            if index == self._index:
                page.panel(Area.around(centre, 16, 16), _THIS_PAGE)
            else:
                page.panel(Area.around(centre, 10, 10), _OTHER_PAGE)
        self._draw_buttons(page)

    def _draw_buttons(self, page: Page) -> None:
        if self._index:
            button(page, "previous", _PREVIOUS, _("Previous page"), partial(self._turn, -1), icon="back", look=PLAIN)
        onward = partial(button, page, look=PRIMARY, default=True)
        if self._index < len(HELP_PAGES) - 1:
            onward("next", _NEXT, _("Next page"), partial(self._turn, 1), icon="next")
        elif not any(screen.match for screen in self.host.screens):
            onward("teach", _NEXT, _("Teach me"), partial(self.host.open, routes.Lesson()), icon="teach")
        else:
            onward("done", _NEXT, _("Got it"), self.back, icon="check")

    def _turn(self, step: int) -> None:
        self._index += step
        self.host.cue("tap")
        if self._index == 0:
            self.focus = None
        if self._index == len(HELP_PAGES) - 1:
            self.host.guard()  # The same button now leaves the book.

"""What is wrong with the box, in full: its owner has no other screen."""

from kiosk.i18n import _
from kiosk.session.troubles import troubles
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import Pager
from kiosk.ui.kit.theme import BODY, CORAL, GLASS
from kiosk.ui.kit.widgets import header
from kiosk.ui.screen import Host, Screen

_ROWS = Area(16, 66, 768, 340).rows(3)


class NoticesScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager(len(_ROWS))

    def draw(self, page: Page) -> None:
        header(page, _("For the owner"), self.back, default=True)
        sentences = troubles(self.parts) or (_("All is well again."),)
        for sentence, row in zip(self._pager.shown(sentences), _ROWS, strict=False):
            page.panel(row, GLASS)
            page.icon("warning", (row.x + 36, row.centre[1]), 30, CORAL)
            page.text(sentence, Area(row.x + 68, row.y + 4, row.w - 82, row.h - 8), BODY, "left")
        self._pager.draw_pager(page, Area(280, 416, 240, 52), sentences)

    def back(self) -> None:
        self.parts.store.dismiss_notices()  # They have been read; lasting trouble stays on show.
        super().back()

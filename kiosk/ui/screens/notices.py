"""What is wrong with the box, in full: its owner has no other screen."""

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, GLASS
from kiosk.ui.kit.widgets import header
from kiosk.ui.screen import Host, Screen
from kiosk.ui.troubles import troubles

_ROWS = Box(16, 66, 768, 340).rows(3)


class Notices(Screen):
    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._leaves = Leaves(len(_ROWS))

    def draw(self, page: Page) -> None:
        header(page, _("For the owner"), self.back, default=True)
        sentences = troubles(self.parts) or (_("All is well again."),)
        for sentence, row in zip(self._leaves.shown(sentences), _ROWS, strict=False):
            page.panel(row, GLASS)
            page.icon("warning", (row.x + 36, row.centre[1]), 30, CORAL)
            page.text(sentence, Box(row.x + 68, row.y + 4, row.w - 82, row.h - 8), BODY, "left")
        self._leaves.draw_pager(page, Box(280, 416, 240, 52), sentences)

    def back(self) -> None:
        self.parts.store.dismiss_notices()  # They have been read; lasting trouble stays on show.
        super().back()

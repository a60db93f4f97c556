"""A screen that waits for a stick, and then offers to write something on it."""

from functools import partial
from pathlib import Path

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.stick_rows import draw_hint
from kiosk.ui.owner.stick_work import StickWatch
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host


class StickOffer(OwnerScreen):
    title: str  # These three are translated as they are drawn.
    words: str
    request: str

    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._stick: StickWatch[None] = StickWatch(stage, lambda folder: [])

    def write(self, stick: Path) -> None:
        raise NotImplementedError

    def update(self) -> None:
        self._stick.update()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _(self.title), self.back, default=True)
        page.wake_at(self._stick.wakes_at)
        stick = self._stick.folder
        draw_hint(page, _("The stick is ready") if stick else _("Plug in a USB stick"), _(self.words))
        write = partial(self.write, stick) if stick else None
        button(page, "write", Box(240, 386, 320, 64), _(self.request), write, look=PRIMARY, size=22)

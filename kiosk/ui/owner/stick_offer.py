"""A screen that waits for a stick, offers to write something on it, and says how that went."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from kiosk.i18n import _
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import PRIMARY
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.stick_rows import draw_hint
from kiosk.ui.owner.stick_work import StickInUse, StickWatch
from kiosk.ui.owner.visit import OwnerMessage, OwnerScreen
from kiosk.ui.screen import Host


class StickOffer(OwnerScreen):
    title: str  # These six are translated as they are drawn.
    words: str
    request: str
    meanwhile: str
    success: str
    failure: str

    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._stick: StickWatch[None] = StickWatch(stage, lambda folder: [])

    def writer(self, stick: Path) -> Callable[[], Path]:
        """Gathers what it needs now. The function runs in the background, and returns what it has written."""
        raise NotImplementedError

    def where(self, name: str) -> str:
        """Tells the owner what to look for on the stick."""
        return name

    def update(self) -> None:
        self._stick.update()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _(self.title), self.back, default=True)
        page.wake_at(self._stick.wakes_at)
        stick = self._stick.folder
        draw_hint(page, _("The stick is ready") if stick else _("Plug in a USB stick"), _(self.words))
        write = partial(self._write, stick) if stick else None
        button(page, "write", Box(240, 386, 320, 64), _(self.request), write, look=PRIMARY, size=22)

    def _write(self, stick: Path) -> None:
        self.stage.push(_Writing(self, stick))


class _Writing(StickInUse):
    def __init__(self, offer: StickOffer, stick: Path) -> None:
        super().__init__(offer.stage)
        self._offer = offer
        self.job = self.parts.machine.in_background(offer.writer(stick))

    def progress(self) -> str:
        return _(self._offer.meanwhile)

    def succeeded(self) -> None:
        def body() -> str:
            return f"{self._offer.where(self.job.result().name)}\n" + _("You can take the stick out.")

        self.stage.replace(OwnerMessage(self.stage, partial(_, self._offer.success), body))

    def failed(self, error: BaseException) -> None:
        self.stage.replace(OwnerMessage(self.stage, lambda: _("That did not work"), partial(_, self._offer.failure)))


def unused_path(stick: Path, pattern: str) -> Path:
    """Numbered from 1, so that what was written before stays."""
    return next(path for number in count(1) if not (path := stick / pattern.format(number)).exists())

"""What backups and updates share: watching for a stick, and waiting while it is in use."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Generic, TypeVar

from kiosk.i18n import N_, _
from kiosk.inputs import Action, Key
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DIALOG, GOLD, TITLE
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import PANEL

T = TypeVar("T")

LOOK_EVERY = 2.0


def shortened(name: str) -> str:
    return name if len(name) <= 40 else f"{name[:25]}…{name[-14:]}"


class StickWatch(Generic[T]):
    """Keeps `folder` and `items` true to the stick that is plugged in. `read` runs in the background."""

    def __init__(self, stage: Host, read: Callable[[Path], list[T]]) -> None:
        self.folder: Path | None = None
        self.items: list[T] = []
        self._stage, self._read = stage, read
        self._search: Future[Path | None] | None = None
        self._listing: Future[tuple[Path, list[T]]] | None = None
        self._looks_at = stage.now
        self._listed = False  # A stick is slow, so it is listed again only when it may have changed.

    @property
    def reading(self) -> bool:
        return self._listing is not None

    @property
    def wakes_at(self) -> float:
        return self._looks_at if self._search is None and self._listing is None else float("inf")

    def update(self) -> None:
        if self._stage.now >= self.wakes_at:
            self._search = self._stage.parts.machine.find_stick()
        if self._search is not None and self._search.done():
            self._found(None if self._search.exception() else self._search.result())
            self._search, self._looks_at = None, self._stage.now + LOOK_EVERY
        if self._listing is not None and self._listing.done():
            self._show(*(None, []) if self._listing.exception() else self._listing.result())
            self._listing = None

    def look_again(self) -> None:
        self._listed, self._looks_at = False, self._stage.now

    def _found(self, folder: Path | None) -> None:
        if folder is None:
            self._show(None, [])
        elif folder != self.folder or not self._listed:
            self._listed = True
            self._listing = self._stage.parts.machine.in_background(lambda: (folder, self._read(folder)))

    def _show(self, folder: Path | None, items: list[T]) -> None:
        if (folder, items) != (self.folder, self.items):
            self.folder, self.items = folder, items
            self._stage.guard()


class StickInUse(OwnerScreen):
    """Shown until `job` is done. Nothing interrupts it, idleness included."""

    overlay = True
    patience = 1000.0
    icon, request = "usb", N_("Leave the stick in")

    job: Future[Any]

    def progress(self) -> str:
        raise NotImplementedError

    def succeeded(self) -> None:
        raise NotImplementedError

    def failed(self, error: BaseException) -> None:
        raise NotImplementedError

    def update(self) -> None:
        self.stay_open()
        if not self.job.done():
            return
        self.stage.stir()
        if error := self.job.exception():
            self.failed(error)
        else:
            self.succeeded()

    def draw_page(self, page: Page) -> None:
        page.panel(PANEL, DIALOG)
        page.icon(self.icon, (400, 172), 56, GOLD)
        page.text(_(self.request), Box(164, 216, 472, 44), TITLE)
        page.text(self.progress(), Box(164, 274, 472, 40), BODY)
        page.wake_at(page.now + 0.25)

    def key(self, key: Key) -> bool:
        return key.action in (Action.BACK, Action.MENU, Action.POWER)

"""The stick screens' background work: watching for sticks, and waiting while one is in use."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Generic, TypeVar

from kiosk.i18n import N_, _
from kiosk.inputs import Action, Key
from kiosk.sticks import Sticks
from kiosk.storage import BackupError
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, DIALOG, GOLD, TITLE
from kiosk.ui.owner.base import OwnerMessage, OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import PANEL, Wording

log = logging.getLogger(__name__)

T = TypeVar("T")

LOOK_EVERY = 2.0  # Seconds between two looks for sticks.
LEAVE_THE_BOX_ON = N_("Leave the box on.")


def shortened(name: str) -> str:
    """Return a file's name with its middle cut out, if it is too long for a row."""
    return name if len(name) <= 40 else f"{name[:25]}…{name[-14:]}"


class StickWatch(Generic[T]):
    """A watch on the USB sockets: `found` has the sticks, and `items` what `read` found on them in the background."""

    def __init__(self, host: Host, read: Callable[[Path], list[T]]) -> None:
        self.found = Sticks()
        self.items: list[T] = []
        self._host = host
        self._read = read
        self._search: Future[Sticks] | None = None
        self._listing: Future[tuple[Sticks, list[T]]] | None = None
        self._looks_at = host.now
        self._listed: Sticks | None = None  # A stick is slow, so it is listed again only when it may have changed.
        self._unreadable_before: tuple[str, ...] = ()

    @property
    def reading(self) -> bool:
        return self._listing is not None

    @property
    def wakes_at(self) -> float:
        return self._looks_at if self._search is None and self._listing is None else float("inf")

    def update(self) -> None:
        if self._host.now >= self.wakes_at:
            self._search = self._host.parts.machine.find_sticks()
        if self._search is not None and self._search.done():
            self._read_if_changed(Sticks() if self._search.exception() else self._search.result())
            self._search = None
            self._looks_at = self._host.now + LOOK_EVERY
        if self._listing is not None and self._listing.done():
            if not self._listing.exception():
                self._show(*self._listing.result())
            self._listing = None

    def look_again(self) -> None:
        """Look for sticks at once, and read them again even if they are the same ones."""
        self._listed = None
        self._looks_at = self._host.now

    def _read_if_changed(self, seen: Sticks) -> None:
        # A stick that was just plugged in is not mounted yet, so it is called unreadable only on the second look.
        sticks = seen if seen.unreadable == self._unreadable_before else seen._replace(unreadable=())
        self._unreadable_before = seen.unreadable
        if sticks == self._listed:
            return
        self._listed = sticks
        if sticks.volumes:
            self._show(Sticks(), [])
            self._listing = self._host.parts.machine.in_background(lambda: self._read_all(sticks))
        else:
            self._show(sticks, [])

    def _read_all(self, sticks: Sticks) -> tuple[Sticks, list[T]]:
        """Read every partition. One that fails does not hide the others."""
        items: list[T] = []
        for volume in sticks.volumes:
            try:
                items += self._read(volume.folder)
            except OSError as error:
                log.warning("A stick cannot be read: %s", error)
                sticks = sticks.without(volume)
        return sticks, items

    def _show(self, sticks: Sticks, items: list[T]) -> None:
        if (sticks, items) != (self.found, self.items):
            self.found = sticks
            self.items = items
            self._host.guard()


def draw_waiting(page: Page, icon: str, title: str) -> None:
    """Draw a dialog with no buttons."""
    page.panel(PANEL, DIALOG)
    page.icon(icon, (400, 172), 56, GOLD)
    page.text(title, Area(164, 216, 472, 44), TITLE)


def say_it_failed(host: Host, why: Wording) -> None:
    """Replace the top screen with a message that says why its work failed."""
    host.replace(OwnerMessage(host, N_("That did not work"), why))


def tell_of_failure(host: Host, error: BaseException, otherwise: str) -> None:
    """Replace the top screen with the cause of the error, or with `otherwise` if the store has named none."""
    say_it_failed(host, str(error) if isinstance(error, BackupError) else otherwise)


class WaitDialog(OwnerScreen):
    """A dialog that is shown until `job` is done. Nothing interrupts it, not even the idle timers."""

    overlay = True
    patience = 1000.0
    icon = "usb"
    heading = N_("Leave the stick in")
    remark: str  # Under the heading.
    failure: str  # What is said if the job fails.

    job: Future[Any]

    def progress(self) -> str:
        """Return the line under the heading."""
        return _(self.remark)

    def succeeded(self) -> None:
        """Take the job's result, and put another screen in this one's place."""
        raise NotImplementedError

    def failed(self, error: BaseException) -> None:
        tell_of_failure(self.host, error, self.failure)

    def update(self) -> None:
        self.stay_open()
        if not self.job.done():
            return
        self.host.stir()
        if error := self.job.exception():
            self.failed(error)
        else:
            self.succeeded()

    def draw_page(self, page: Page) -> None:
        draw_waiting(page, self.icon, _(self.heading))
        page.text(self.progress(), Area(164, 274, 472, 40), BODY)
        page.wake_at(page.now + 0.25)

    def key(self, key: Key) -> bool:
        return key.action in (Action.BACK, Action.MENU, Action.POWER)

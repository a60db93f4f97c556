"""A screen that waits for a stick, offers to write something on it, and says how that went."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from kiosk.i18n import _
from kiosk.ui.owner.stick.screen import Button, Row, StickScreen, about_writing
from kiosk.ui.owner.stick.work import StickInUse
from kiosk.ui.owner.visit import OwnerMessage
from kiosk.ui.screen import Host


class StickOffer(StickScreen[None]):
    """A stick screen that lists nothing, and has one button that writes."""

    request: str  # These four are translated as they are drawn.
    meanwhile: str
    success: str
    failure: str

    def __init__(self, host: Host) -> None:
        super().__init__(host, lambda folder: [])

    def writer(self, stick: Path) -> Callable[[], Path]:
        """Gathers what it needs now. The function runs in the background, and returns what it has written."""
        raise NotImplementedError

    def where(self, name: str) -> str:
        """Tells the owner what to look for on the stick."""
        return name

    def banner(self) -> Row | None:
        return about_writing(self.stick.found)

    def buttons(self) -> list[Button]:
        target = self.stick.found.target
        write = partial(self._write, target.folder) if target else None
        return [Button("write", _(self.request), write)]

    def _write(self, stick: Path) -> None:
        self.host.push(_Writing(self, stick))


class _Writing(StickInUse):
    def __init__(self, offer: StickOffer, stick: Path) -> None:
        super().__init__(offer.host)
        self._offer = offer
        self.job = self.parts.machine.in_background(offer.writer(stick))

    def progress(self) -> str:
        return _(self._offer.meanwhile)

    def succeeded(self) -> None:
        def body() -> str:
            return f"{self._offer.where(self.job.result().name)}\n" + _("You can take the stick out.")

        self.host.replace(OwnerMessage(self.host, partial(_, self._offer.success), body))

    def failed(self, error: BaseException) -> None:
        self.host.replace(OwnerMessage(self.host, lambda: _("That did not work"), partial(_, self._offer.failure)))


def unused_path(stick: Path, pattern: str) -> Path:
    """Numbered from 1, so that what was written before stays."""
    return next(path for number in count(1) if not (path := stick / pattern.format(number)).exists())

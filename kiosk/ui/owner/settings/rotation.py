"""Turning the picture. A wrong turn could make the box unusable, so it is undone unless the owner confirms it."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from kiosk.config.keys import ROTATION
from kiosk.i18n import _
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import PRIMARY
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import BUTTONS, draw_dialog

TURNS_BACK_AFTER = 15  # Seconds.


def configure_trying_rotation(host: Host, values: Mapping[str, Any]) -> None:
    """Change settings as `host.configure` does, but only try a new rotation, and ask whether to keep it."""
    host.configure({key: value for key, value in values.items() if key != ROTATION})
    if ROTATION in values and values[ROTATION] != host.parts.settings[ROTATION]:
        host.push(_RotationTrial(host, values[ROTATION]))


class _RotationTrial(OwnerScreen):
    """The dialog that shows the turned picture, and counts down until it turns back."""

    overlay = True

    def __init__(self, host: Host, degrees: int) -> None:
        super().__init__(host)
        self._degrees = degrees
        self._ends_at = host.now + TURNS_BACK_AFTER
        self.parts.settings.try_out({ROTATION: degrees})

    def update(self) -> None:
        if self.host.now >= self._ends_at:
            self.host.pop()
        else:
            super().update()

    def covered(self) -> None:
        """End the trial, whichever way this dialog leaves the top."""
        self._ends_at = self.host.now
        self.parts.settings.try_out({})

    def draw_page(self, page: Page) -> None:
        left = ceil(round(self._ends_at - page.now, 3))
        page.wake_at(self._ends_at - left + 1)
        draw_dialog(page, _("Keep the picture this way?"), _("It turns back in {seconds} s.").format(seconds=left))
        no, yes = BUTTONS.columns(2, 16)
        button(page, "no", no, _("Turn it back"), self.back, default=True)
        button(page, "yes", yes, _("Keep it"), self._keep, icon="check", look=PRIMARY)

    def _keep(self) -> None:
        self.host.configure({ROTATION: self._degrees})
        self.host.pop()

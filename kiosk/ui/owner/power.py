"""Shutting down and restarting: the box asks first, and then waits until everything is saved."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from kiosk.i18n import N_, _
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.base import OwnerConfirm, OwnerScreen
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import BUTTONS, draw_dialog

SAVING_TIME = 30.0  # Seconds to wait for saving. A card that needs longer is taken to have failed.
_LOOK_EVERY = 0.2
Request = Literal["power-off", "reboot"]

_VERBS = {"power-off": N_("Shut down"), "reboot": N_("Restart")}
_QUESTIONS = {"power-off": N_("Shut the box down?"), "reboot": N_("Restart the box?")}
_FAREWELLS = {
    "power-off": N_("Shutting down. Unplug the box once its screen has gone dark."),
    "reboot": N_("Restarting. The game will be back in a moment."),
}


class LastQuestion(OwnerConfirm):
    """A question before the program ends. The power button does not open another on top of it."""


class Saving(OwnerScreen):
    """The dialog that waits until everything is saved, and then opens the screen that `then` makes.

    If saving fails or takes too long, it asks the owner whether to go on.
    """

    overlay = True

    def __init__(self, host: Host, verb: str, then: Callable[[], Screen]) -> None:
        """`verb` is the English name of what comes next, such as "Restart"."""
        super().__init__(host)
        self._verb = verb
        self._then = then
        self._gives_up_at = host.now + SAVING_TIME

    def update(self) -> None:
        store = self.parts.store
        if store.flush(0):
            self.host.replace(self._then())
        elif not store.health.saving or self.host.now >= self._gives_up_at:
            self._ask()
        else:
            super().update()

    def draw_page(self, page: Page) -> None:
        draw_dialog(page, _(self._verb), _("Saving the games…"))
        button(page, "close", BUTTONS.inset(120, 0), _("Cancel"), self.back, default=True)
        page.wake_at(page.now + _LOOK_EVERY)

    def _ask(self) -> None:
        title = N_("Not everything is saved")
        body = N_("The newest scores may be lost. A backup to a USB stick would keep them.")
        self.host.replace(
            LastQuestion(self.host, title, body, self._verb, lambda: self.host.push(self._then()), for_good=True)
        )


def ask_to_shut_down(host: Host) -> None:
    """Answer the power button: ask for the PIN if that is needed, and then whether to shut down."""
    owners = [screen for screen in host.screens if isinstance(screen, OwnerScreen)]
    if any(isinstance(screen, PinEntry | LastQuestion | Saving | _Farewell) for screen in owners):
        return
    if host.parts.config.owner.guests_may_shut_down or any(screen.admitted for screen in owners):
        ask(host, "power-off")
    else:
        host.push(PinEntry(host, partial(ask, host, "power-off")))


def ask(host: Host, request: Request) -> None:
    """Ask whether to shut down or restart, and do so once everything is saved."""

    def save_first() -> None:
        host.push(Saving(host, _VERBS[request], partial(_Farewell, host, request)))

    body = N_("A game in progress is saved, and can be continued.")
    host.push(LastQuestion(host, _QUESTIONS[request], body, _VERBS[request], save_first))


class _Farewell(OwnerScreen):
    """The dialog that asks the system to shut down or restart. It stays until that happens or is refused."""

    overlay = True

    def __init__(self, host: Host, request: Request) -> None:
        super().__init__(host)
        self._request: Request = request
        self._job = self.parts.machine.request_power(request)

    def update(self) -> None:
        if self._job.done() and (error := self._job.exception()):
            self.tell(N_("The system refused"), lambda: str(error)[:200])
        else:
            super().update()

    def draw_page(self, page: Page) -> None:
        draw_dialog(page, _(_VERBS[self._request]), _(_FAREWELLS[self._request]))
        button(page, "close", BUTTONS.inset(120, 0), _("Close"), self.back, default=True)

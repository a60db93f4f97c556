"""Shutting down and restarting: asked first, and only once everything is saved."""

from functools import partial
from typing import Literal

from kiosk.i18n import N_, _
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.gate import Gate
from kiosk.ui.owner.saving import LastQuestion, Saving
from kiosk.ui.owner.visit import OwnerMessage, OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import BUTTONS, draw_dialog

Request = Literal["power-off", "reboot"]

_VERBS = {"power-off": N_("Shut down"), "reboot": N_("Restart")}
_QUESTIONS = {"power-off": N_("Shut the box down?"), "reboot": N_("Restart the box?")}
_FAREWELLS = {
    "power-off": N_("Shutting down. Unplug the box once its screen has gone dark."),
    "reboot": N_("Restarting. The game will be back in a moment."),
}


def ask_to_shut_down(host: Host) -> None:
    owners = [screen for screen in host.screens if isinstance(screen, OwnerScreen)]
    if any(isinstance(screen, Gate | LastQuestion | Saving | _Farewell) for screen in owners):
        return
    if host.parts.config.owner.guests_may_shut_down or any(screen.admitted for screen in owners):
        ask(host, "power-off")
    else:
        host.push(Gate(host, partial(ask, host, "power-off")))


def ask(host: Host, request: Request) -> None:
    def save_first() -> None:
        host.push(Saving(host, _VERBS[request], partial(_Farewell, host, request)))

    body = partial(_, N_("A game in progress is saved, and can be continued."))
    host.push(LastQuestion(host, partial(_, _QUESTIONS[request]), body, partial(_, _VERBS[request]), save_first))


class _Farewell(OwnerScreen):
    """Asks the system, and stays until the power goes or the system refuses."""

    overlay = True

    def __init__(self, host: Host, request: Request) -> None:
        super().__init__(host)
        self._request: Request = request
        self._job = self.parts.machine.request_power(request)

    def update(self) -> None:
        if self._job.done() and (error := self._job.exception()):
            self.host.replace(OwnerMessage(self.host, lambda: _("The system refused"), lambda: str(error)[:200]))
        else:
            super().update()

    def draw_page(self, page: Page) -> None:
        draw_dialog(page, _(_VERBS[self._request]), _(_FAREWELLS[self._request]))
        button(page, "close", BUTTONS.inset(120, 0), _("Close"), self.back, default=True)

"""Shutting down and restarting: asked first, and only once everything is saved."""

from concurrent.futures import Future
from functools import partial
from typing import Literal

from kiosk.i18n import N_, _
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.gate import Gate
from kiosk.ui.owner.visit import OwnerConfirm, OwnerMessage, OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import BUTTONS, Wording, draw_dialog

Request = Literal["power-off", "reboot"]

SAVING_TIME = 30.0  # A card that takes longer is not going to manage.
_LOOK_EVERY = 0.2
_VERBS = {"power-off": N_("Shut down"), "reboot": N_("Restart")}
_QUESTIONS = {"power-off": N_("Shut the box down?"), "reboot": N_("Restart the box?")}
_FAREWELLS = {
    "power-off": N_("Shutting down. Unplug the box once its screen has gone dark."),
    "reboot": N_("Restarting. The game will be back in a moment."),
}


def ask_to_shut_down(stage: Host) -> None:
    owners = [screen for screen in stage.screens if isinstance(screen, OwnerScreen)]
    if any(isinstance(screen, Gate | _Question | _Farewell) for screen in owners):
        return
    if stage.parts.config.owner.guests_may_shut_down or any(screen.admitted for screen in owners):
        ask(stage, "power-off")
    else:
        stage.push(Gate(stage, partial(ask, stage, "power-off")))


def ask(stage: Host, request: Request) -> None:
    body = partial(_, N_("A game in progress is saved, and can be continued."))
    stage.push(_Question(stage, partial(_, _QUESTIONS[request]), body, request, wait_for_saving=True))


class _Question(OwnerConfirm):
    """A second press of the power button does not ask it again."""

    def __init__(self, stage: Host, title: Wording, body: Wording, request: Request, wait_for_saving: bool) -> None:
        verb = partial(_, _VERBS[request])
        super().__init__(stage, title, body, verb, lambda: stage.push(_Farewell(stage, request, wait_for_saving)))


class _Farewell(OwnerScreen):
    overlay = True

    def __init__(self, stage: Host, request: Request, wait_for_saving: bool) -> None:
        super().__init__(stage)
        self._request: Request = request
        self._gives_up_at = stage.now + SAVING_TIME
        self._job: Future[None] | None = None if wait_for_saving else self.parts.machine.request_power(request)

    def update(self) -> None:
        store = self.parts.store
        if self._job is None and store.flush(0):
            self._job = self.parts.machine.request_power(self._request)
        if self._job is None and (not store.health.saving or self.stage.now >= self._gives_up_at):
            self._ask_again()
        elif self._job is not None and self._job.done() and (error := self._job.exception()):
            self.stage.replace(OwnerMessage(self.stage, lambda: _("The system refused"), lambda: str(error)[:200]))
        else:
            super().update()

    def draw_page(self, page: Page) -> None:
        saving = self._job is None
        draw_dialog(page, _(_VERBS[self._request]), _("Saving the games…") if saving else _(_FAREWELLS[self._request]))
        button(page, "close", BUTTONS.inset(120, 0), _("Cancel") if saving else _("Close"), self.back, default=True)
        if saving:
            page.wake_at(page.now + _LOOK_EVERY)

    def _ask_again(self) -> None:
        title = partial(_, N_("Not everything is saved"))
        body = partial(_, N_("The newest scores may be lost. A backup to a USB stick would keep them."))
        self.stage.replace(_Question(self.stage, title, body, self._request, wait_for_saving=False))

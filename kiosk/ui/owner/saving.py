"""Before the game ends or the power goes: waits until everything is saved, and asks the owner if it is not."""

from collections.abc import Callable
from functools import partial

from kiosk.i18n import N_, _
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.screen import Host, Screen
from kiosk.ui.screens.dialogs import BUTTONS, draw_dialog

SAVING_TIME = 30.0  # A card that takes longer is not going to manage.
_LOOK_EVERY = 0.2


class LastQuestion(OwnerConfirm):
    """A question about ending the game. The power button does not ask another over it."""


class Saving(OwnerScreen):
    """Gives way to the screen that `then` makes, once all is saved or the owner has agreed to go on without."""

    overlay = True

    def __init__(self, host: Host, verb: str, then: Callable[[], Screen]) -> None:
        """`verb` names what comes next, in English."""
        super().__init__(host)
        self._verb = partial(_, verb)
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
        draw_dialog(page, self._verb(), _("Saving the games…"))
        button(page, "close", BUTTONS.inset(120, 0), _("Cancel"), self.back, default=True)
        page.wake_at(page.now + _LOOK_EVERY)

    def _ask(self) -> None:
        title = partial(_, N_("Not everything is saved"))
        body = partial(_, N_("The newest scores may be lost. A backup to a USB stick would keep them."))
        self.host.replace(
            LastQuestion(self.host, title, body, self._verb, lambda: self.host.push(self._then()), for_good=True)
        )

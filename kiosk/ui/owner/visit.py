"""What all the owner's screens share: they close together when left alone, whatever `idle` says."""

from kiosk.inputs import Key, Phase
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Screen
from kiosk.ui.screens.dialogs import Confirm, Message

LOCKS_AFTER = 90.0


class OwnerScreen(Screen):
    admitted = False  # The PIN was given to get here.
    _locks_at: float | None = None

    def draw_page(self, page: Page) -> None:
        """By default, as the guests' screen that it is mixed with."""
        super().draw(page)

    def draw(self, page: Page) -> None:
        self.draw_page(page)
        if self._locks_at is not None:
            page.wake_at(self._locks_at)

    def update(self) -> None:
        if self._locks_at is None:
            self.stay_open()
        elif self.host.now >= self._locks_at:
            screens = self.host.screens
            first = next(index for index, screen in enumerate(screens) if isinstance(screen, OwnerScreen))
            if first:
                self.host.pop_to(screens[first - 1])
            else:
                self.host.open(routes.Home())

    def stay_open(self) -> None:
        for screen in self.host.screens:
            if isinstance(screen, OwnerScreen):
                screen._locks_at = self.host.now + LOCKS_AFTER

    def key(self, key: Key) -> bool:
        if key.phase is Phase.DOWN:
            self.stay_open()
        return False

    def skip(self) -> None:
        self.stay_open()

    def menu(self) -> None:
        """The guests' menu has no business here."""


class OwnerConfirm(OwnerScreen, Confirm): ...


class OwnerMessage(OwnerScreen, Message): ...

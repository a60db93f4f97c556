"""The base of the owner's screens, which all close when left alone, whatever the `idle` settings say."""

from collections.abc import Callable

from kiosk.inputs import Key, Phase
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.screen import Screen
from kiosk.ui.screens.dialogs import Confirm, Message, Wording

LOCKS_AFTER = 90.0  # Seconds without a touch or a press.


class OwnerScreen(Screen):
    """A screen for the owner. Subclasses draw in `draw_page`, so that `draw` can wake the loop in time to lock."""

    admitted = False  # Whether the PIN was given to get here.
    _locks_at: float | None = None

    def draw_page(self, page: Page) -> None:
        """Draw the screen. A subclass that also inherits from a guests' screen draws as that one does."""
        super().draw(page)

    def draw(self, page: Page) -> None:
        self.draw_page(page)
        if self._locks_at is not None:
            page.wake_at(self._locks_at)

    def update(self) -> None:
        """Once the time is up, close the owner's first screen and all above it."""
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
        """Start the wait before locking anew, for all of the owner's open screens."""
        for screen in self.host.screens:
            if isinstance(screen, OwnerScreen):
                screen._locks_at = self.host.now + LOCKS_AFTER

    def ask(
        self, title: Wording, body: Wording, yes: Wording, act: Callable[[], object], for_good: bool = False
    ) -> None:
        """Ask the owner before doing `act`. `for_good` warns that it cannot be undone."""
        self.host.push(OwnerConfirm(self.host, title, body, yes, act, for_good))

    def tell(self, title: Wording, body: Wording) -> None:
        """Replace this screen with a message for the owner."""
        self.host.replace(OwnerMessage(self.host, title, body))

    def key(self, key: Key) -> bool:
        if key.phase is Phase.DOWN:
            self.stay_open()
        return False

    def skip(self) -> None:
        """Count a touch or a typed letter as a sign that the owner is still here."""
        self.stay_open()

    def menu(self) -> None:
        """Ignore the Menu button, which would open the guests' menu."""


class OwnerConfirm(OwnerScreen, Confirm):
    """A yes-or-no question that closes with the owner's other screens."""


class OwnerMessage(OwnerScreen, Message):
    """A message that closes with the owner's other screens."""

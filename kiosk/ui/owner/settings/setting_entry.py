"""The keyboard for a setting whose value is text."""

from collections.abc import Callable

from kiosk.config.keys import DESCRIPTIONS, checked
from kiosk.ui.owner.visit import OwnerScreen
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import TextEntry


class SettingEntry(OwnerScreen, TextEntry):
    """Gives `done` only a text that the key can take."""

    def __init__(self, host: Host, key: str, text: str, done: Callable[[str], object]) -> None:
        super().__init__(host, text, done)
        about = DESCRIPTIONS[key]
        assert about.form, f"{key} is not for the screen"
        self._key = key
        self.prompt = about.title
        self.longest = about.form.longest
        self.when_full = self.advice() if key == "wifi.country" else self.when_full
        if key in ("wifi.password", "wifi.country"):
            self.alphabets = ("en", "signs", "symbols")

    def advice(self) -> str:
        return DESCRIPTIONS[self._key].hint

    def objection(self) -> str:
        try:
            checked(self._key, self.text)
        except ValueError:
            return self.advice()
        return super().objection()

    def capital_is_due(self) -> bool:
        return self._key == "wifi.country" or (self._key == "cafe.name" and not self.text)

    def menu(self) -> None:
        TextEntry.menu(self)

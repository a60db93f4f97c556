"""Hands an update to the card, and hears from the card what has become of it. See docs/card.md."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.hardware.card import FOLDER, ask_card, card_level
from kiosk.updates.refusals import Cause, UpdateRefused

if TYPE_CHECKING:
    from kiosk.updates.file import Offer


class CardUpdater:
    """Installs updates through the card's service, and knows whether this version is on trial."""

    def __init__(self, level: int, folder: Path) -> None:
        self._level = level
        self._folder = folder
        self.on_trial = (folder / "trial").exists()
        self.kept_at: float | None = None
        self.failed: str | None = None
        self.waiting: str | None = None
        with suppress(FileNotFoundError):
            self.failed = "".join((folder / "returned").read_text("ascii", "replace").split())[:20] or "?"

    def trial_has_ended(self, now: float) -> bool:
        """True once, when the card has kept this version. The folder is in memory, so every frame may ask."""
        if not self.on_trial or (self._folder / "trial").exists():
            return False
        self.on_trial = False
        self.kept_at = now
        return True

    def offers(self, stick: Path, stored_format: int) -> list["Offer"]:
        from kiosk.updates.file import offers_in  # The first picture needs no ZIP reader.

        return offers_in(stick, self._level, stored_format)

    def install(self, file: Path) -> None:
        try:
            answer = ask_card(self._folder / "update.sock", str(file))
        except OSError as error:
            raise UpdateRefused(Cause.FAILED, error.strerror or str(error)) from error
        word, _space, rest = answer.partition(" ")
        if word != "ok":
            raise UpdateRefused.from_line(rest) if word == "refused" else UpdateRefused(Cause.FAILED, rest or word)
        self.waiting = rest
        self.failed = None


def find_updater() -> CardUpdater | None:
    """The card's updater, or None on any other box."""
    return CardUpdater(card_level(), FOLDER) if card_level() else None

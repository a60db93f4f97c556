"""The services of the ready-made card, updates among them. See docs/card.md.

A box that was set up by the installer has none, nor has a desktop.
"""

import os
import socket
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.updates.refusals import Cause, UpdateRefused

FOLDER = Path("/run/updown-card")
_PATIENCE = 600.0  # Seconds. Unpacking an update onto a slow card takes minutes.
_LONGEST_ANSWER = 4096
if TYPE_CHECKING:
    from kiosk.updates.file import Offer


def card_level() -> int:
    """Return the version of the card's services, or 0 on any other box."""
    level = os.environ.get("UPDOWN_CARD", "")
    return int(level) if level.isdecimal() else 0


def ask_card(service: Path, line: str) -> str:
    """Send a line to a service's socket, and return its answer. It blocks, and raises OSError."""
    if "\n" in line:
        raise ValueError("a request to the card is a single line")
    with socket.socket(socket.AF_UNIX) as channel:
        channel.settimeout(_PATIENCE)
        channel.connect(str(service))
        channel.sendall(line.encode() + b"\n")
        with channel.makefile(encoding="utf-8", errors="replace") as answers:
            answer = answers.readline(_LONGEST_ANSWER)
    if not answer.strip():
        raise ConnectionError(f"{service.name} gave no answer")
    return answer.strip()


def erase_boot_files(new_settings: str) -> None:
    """Have the card erase the owner's files from its boot partition, and write this config.yaml. It raises OSError."""
    answer = ask_card(FOLDER / "erase.sock", b64encode(new_settings.encode()).decode())
    if answer != "ok":
        raise OSError(answer.removeprefix("failed "))


class CardUpdater:
    """Installs updates through the card's service, and knows whether this version is on trial."""

    def __init__(self, level: int, folder: Path) -> None:
        self._level = level
        self._folder = folder
        self.on_trial = (folder / "trial").exists()
        self.kept_at: float | None = None  # When this version's trial ended well.
        self.failed: str | None = None  # The version that failed its trial, and was taken back.
        self.waiting: str | None = None  # The version that is installed, and waits for a restart.
        with suppress(FileNotFoundError):
            self.failed = "".join((folder / "returned").read_text("ascii", "replace").split())[:20] or "?"

    def trial_has_ended(self, now: float) -> bool:
        """Return True once, when the card has kept this version. It reads no disk, so every frame may ask."""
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

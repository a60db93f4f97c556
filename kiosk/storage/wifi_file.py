"""The Wi-Fi settings made on the screen. They stay out of the journal, and so out of every backup."""

import json
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.background import in_background
from kiosk.storage.disk.files import Disk, ensure_folder, replace

NAME = "wifi.json"
_FORMAT = 1
_PRIVATE = 0o600


class WifiFile:
    """The saved Wi-Fi settings. A change shows at once, and is written in the background."""

    def __init__(self, folder: Path | None) -> None:
        """Read the file. One that cannot be read counts as empty, so config.yaml's settings stand."""
        self._folder = folder
        self._lock = threading.Lock()
        self.settings: Mapping[str, Any] = {}
        self.saving: Future[None] | None = None  # The write of the last change. It fails with an OSError.
        self.reread()

    def reread(self) -> None:
        """Read the file again, after restoring, undoing or erasing has put another in its place."""
        if self._folder:
            self.settings = _read(Disk(), self._folder)

    @property
    def has_failed(self) -> bool:
        return bool(self.saving and self.saving.done() and self.saving.exception())

    def remember(self, changes: Mapping[str, Any]) -> None:
        """Keep these JSON values by key. A key whose value is None is forgotten."""
        settings = {key: value for key, value in {**self.settings, **changes}.items() if value is not None}
        if settings != self.settings:
            self.settings = settings
            self.saving = in_background(self._write, lambda: None, expected=(OSError,))

    def _write(self) -> None:
        if self._folder:
            with self._lock:  # Whichever thread comes last writes the newest settings.
                ensure_folder(Disk(), self._folder.absolute())
                write(Disk(), self._folder, self.settings)


def write(disk: Disk, folder: Path, settings: Mapping[str, Any]) -> None:
    replace(disk, folder / NAME, json.dumps({"format": _FORMAT, "settings": settings}).encode(), _PRIVATE)


def copy(disk: Disk, folder: Path, other: Path) -> None:
    write(disk, other, _read(disk, folder))


def _read(disk: Disk, folder: Path) -> Mapping[str, Any]:
    with suppress(OSError, ValueError):
        match json.loads(disk.read(folder / NAME) or b""):
            case {"format": format, "settings": dict(settings)} if format == _FORMAT:
                return settings
    return {}

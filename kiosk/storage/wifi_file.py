"""The Wi-Fi settings made on the screen. They stay out of the journal, and so out of every backup."""

import json
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.background import in_background
from kiosk.storage.disk import Disk
from kiosk.storage.files import ensure_folder, replace

NAME = "wifi.json"
_FORMAT = 1


class WifiFile:
    def __init__(self, folder: Path | None) -> None:
        """A file that cannot be read counts as empty, so config.yaml's settings stand."""
        self._folder = folder
        self._lock = threading.Lock()
        self.settings: Mapping[str, Any] = _read(folder / NAME) if folder else {}
        self.saving: Future[None] | None = None  # The last change's. It fails with an OSError.

    @property
    def has_failed(self) -> bool:
        return bool(self.saving and self.saving.done() and self.saving.exception())

    def remember(self, changes: Mapping[str, Any]) -> None:
        """Keep JSON values; None forgets."""
        settings = {key: value for key, value in {**self.settings, **changes}.items() if value is not None}
        if settings != self.settings:
            self.settings = settings
            self.saving = in_background(self._write, lambda: None, expected=(OSError,))

    def _write(self) -> None:
        if self._folder:
            with self._lock:  # Whichever thread comes last writes the newest settings.
                text = json.dumps({"format": _FORMAT, "settings": self.settings})
                ensure_folder(Disk(), self._folder.absolute())
                replace(_Private(), self._folder / NAME, text.encode())


class _Private(Disk):
    def create(self, path: Path) -> None:
        super().create(path)
        path.chmod(0o600)


def _read(file: Path) -> Mapping[str, Any]:
    with suppress(OSError, ValueError):
        match json.loads(file.read_bytes()):
            case {"format": format, "settings": dict(settings)} if format == _FORMAT:
                return settings
    return {}

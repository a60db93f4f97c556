"""Forwarder: use the futures of `Store.start_backup` and `Store.start_restore`."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from kiosk.background import at_once
from kiosk.i18n import N_, _
from kiosk.storage.health import BackupError
from kiosk.storage.reports import Backup

__all__ = ["BackupError", "Job"]

_Progress = Callable[[int], None]


class Job:
    """Forwarder: use `concurrent.futures.Future`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.done = False
        self.games = 0  # Copied so far.
        self.failure: str | None = None  # In English.
        self.cause: str | None = None  # The system's own words for it, if it has any.

    @property
    def error(self) -> str | None:
        """Why it failed, in the screen's language."""
        return _(self.failure) if self.failure else None

    def end(self, failure: str | None = None) -> None:
        self.failure = failure
        self.done = True

    def _follow(
        self,
        start: Callable[[Path, _Progress], Future[Backup]],
        wake: Callable[[], None] = lambda: None,
        restoring: bool = False,
    ) -> "Job":
        future = start(self.file, partial(setattr, self, "games"))
        future.add_done_callback(partial(self._ended, restoring))
        future.add_done_callback(lambda _: wake())  # The store's own call comes before `done` is set.
        return self

    def _run(self, work: Callable[[Path, _Progress], Backup]) -> "Job":
        return self._follow(lambda file, progress: at_once(partial(work, file, progress), (BackupError,)))

    def _ended(self, restoring: bool, future: Future[Backup]) -> None:
        error = future.exception()
        self.cause = getattr(error, "cause", None)
        if not error and not restoring and future.result().missing.unacknowledged:  # A job has no other way to tell.
            error = BackupError(N_("Some past games may have been lost."))
        self.end(str(error) if error else None)

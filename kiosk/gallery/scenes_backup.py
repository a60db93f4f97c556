"""Scenes of backups on a stick, and of what the owner is told of missing games."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.background import at_once
from kiosk.config import Password, config_of, values_of
from kiosk.gallery.harness import Harness, Scene, steps
from kiosk.gallery.scenes_owner import menu, stick
from kiosk.gallery.scenes_records import use_store
from kiosk.league.counting import League
from kiosk.session.choices import Choices
from kiosk.storage import Backup, BackupError, Identity, Merged, Missing, Store, Undo
from kiosk.storage.disk.health import Trouble
from kiosk.storage.games import GameResults
from kiosk.storage.guests import Preferences
from kiosk.storage.reports import TROUBLES, Progress
from kiosk.storage.store import BackupJobs
from kiosk.storage.transfer.backup_file import RESTORED_SETTINGS, Belongings
from kiosk.ui import routes
from kiosk.ui.owner.stick.backups import BackupChoice


class _OldBox(Store):
    box = Identity(name="7F3A")


class _YearsOfResults(GameResults):
    held = 1240
    missing = Missing()

    def acknowledge_missing(self) -> None:
        self.missing = self.missing._replace(acknowledged=True)


class _CountingLeague(League):
    counting = True
    people = None


class _Working(BackupJobs):
    """The backups of a box with some years of games. Whatever it is asked ends at once."""

    missing = Missing()

    def start_backup(
        self, file: Path, progress: Progress | None = None, belongings: Belongings | None = None
    ) -> Future[Backup]:
        return at_once(lambda: Backup(_OldBox.box, _YearsOfResults.held, self.missing, pictures=3, settings={}))

    def start_restore(self, file: Path, progress: Progress | None = None) -> Future[Backup]:
        return self.start_backup(file)

    def start_erase(self) -> Future[None]:
        return at_once(lambda: None)

    def start_merge(self, file: Path, progress: Progress | None = None) -> Future[Merged]:
        return at_once(lambda: Merged(312, 1084, 0, self.missing.games))

    def start_undo(self) -> Future[int]:
        return at_once(lambda: 1383)


class _MissingGames(_Working):
    missing = Missing(200, acknowledged=False)


class _NeverBackedUp(_Working):
    in_no_backup = 1240

    def start_merge(self, file: Path, progress: Progress | None = None) -> Future[Merged]:
        """Report every kind of change, which makes the longest report."""
        return at_once(lambda: Merged._make(range(1001, 1001 + len(Merged._fields))))


class _Uncounted(_Working):
    missing = Missing(0, acknowledged=False, uncounted=True)


class _CanUndo(_Working):
    undo = Undo(1380, 3)


class _Slow(_CanUndo):
    """Backups whose copying and undoing never end."""

    def start_backup(
        self, file: Path, progress: Progress | None = None, belongings: Belongings | None = None
    ) -> Future[Backup]:
        assert progress
        progress(41_250)
        return Future()

    def start_undo(self) -> Future[int]:
        return Future()


class _Failing(_Working):
    """Backups whose restore is refused, and whose merge finds nothing new."""

    def start_restore(self, file: Path, progress: Progress | None = None) -> Future[Backup]:
        refusal: Future[Backup] = Future()
        refusal.set_exception(BackupError(TROUBLES[Trouble.FULL]))
        return refusal

    def start_merge(self, file: Path, progress: Progress | None = None) -> Future[Merged]:
        return at_once(lambda: Merged(0, 1240, 0, 0))


def _box(kind: type[_Working]) -> Scene:
    """Make a scene of a box with years of games, whose backups behave as this class does."""

    def pretend(harness: Harness) -> None:
        store = _OldBox(None)
        store.backups.__class__ = kind
        store.results.__class__ = _YearsOfResults
        vars(store.results)["missing"] = kind.missing
        use_store(harness, store, _CountingLeague if kind is _Slow else League)

    return pretend


def _choice(harness: Harness, backup: Backup) -> None:
    """Show the choice between adding this backup's games and restoring it."""
    menu("stick", before=_box(_MissingGames))(harness)
    harness.stall_background_work()
    harness.host.push(BackupChoice(harness.host, Path("the last one before the card was changed.backup"), backup))


class _NewCard(BackupJobs):
    """The backups of a new card. A restore brings settings that leave the owner something to do."""

    def start_restore(self, file: Path, progress: Progress | None = None) -> Future[Backup]:
        settings = {"wifi.mode": "join", "wifi.name": "Cafe guests", "wifi.country": "GB", "buttons.ok": 21}
        Preferences(self._memory).remember(RESTORED_SETTINGS, settings)
        return at_once(lambda: Backup(_OldBox.box, _YearsOfResults.held, pictures=3, settings=settings))


def _first_restore(harness: Harness, ids: tuple[str, ...] = ()) -> None:
    """Open the welcome page's list of backups on a new card, and tap these controls."""
    with TemporaryDirectory() as name:
        harness.machine.stick = Path(name)
        old = Store(None, now=lambda: "2026-05-14T22:10:00")
        old.name_box("7F3A")
        old.backups.start_backup(Path(name, "updown-001.backup")).result()
        new = Store(None)
        new.backups.__class__ = _NewCard
        use_store(harness, new)
        parts = harness.host.parts
        harness.replace_parts(choices=Choices(parts.loaded.config, harness.store))
        harness.host.open(routes.Welcome())
        harness.tap("restore", *ids)


def _with_a_private_file(harness: Harness) -> None:
    """Give the box a config.yaml that holds a PIN, a Wi-Fi password and the café's name."""
    _box(_NeverBackedUp)(harness)
    loaded = harness.host.parts.loaded
    private = {"owner.pin": "2580", "wifi.password": Password("a secret"), "cafe.name": "Hedgehog"}
    in_file = loaded._replace(config=config_of(values_of(loaded.config) | private))
    harness.replace_parts(loaded=in_file)


def _on_a_card_that_erases(harness: Harness) -> None:
    _with_a_private_file(harness)
    harness.replace_parts(erase_boot_files=lambda new_settings: None)


SCENES: dict[str, Scene] = {
    "owner-stick-none": menu("stick"),
    "owner-stick": stick(),
    "owner-stick-refused": stick("next"),
    "owner-stick-copying": stick("back-up", before=_box(_Slow)),
    "owner-stick-made": stick("back-up", before=_box(_Working)),
    "owner-stick-made-missing": stick("back-up", before=_box(_MissingGames)),
    "owner-stick-restore": stick("restore-0"),
    "owner-stick-restore-missing": partial(
        _choice, backup=Backup(Identity("c219", ""), 128_400, Missing(250, True), None)
    ),
    "owner-stick-restore-counting": partial(_choice, backup=Backup(Identity("", ""), None, Missing(), None)),
    "owner-stick-restored": stick("restore-0", "replace", before=_box(_Working)),
    "owner-stick-restored-missing": stick("restore-0", "replace", before=_box(_MissingGames)),
    "owner-stick-failed": stick("restore-0", "replace", before=_box(_Failing)),
    "owner-stick-merge-ask": stick("restore-0", "merge"),
    "owner-stick-merged-changes": stick("restore-0", "merge", "yes", before=_box(_NeverBackedUp)),
    "owner-stick-merged": stick("restore-0", "merge", "yes", before=_box(_Working)),
    "owner-stick-merged-missing": stick("restore-0", "merge", "yes", before=_box(_MissingGames)),
    "owner-stick-merged-nothing": stick("restore-0", "merge", "yes", before=_box(_Failing)),
    "owner-stick-undo": stick(before=_box(_CanUndo)),
    "owner-stick-undo-none": menu("stick", before=_box(_CanUndo)),
    "owner-stick-undo-ask": menu("stick", "undo", before=_box(_CanUndo)),
    "owner-stick-undoing": menu("stick", "undo", "yes", before=_box(_Slow)),
    "owner-stick-undone": menu("stick", "undo", "yes", before=_box(_CanUndo)),
    "welcome-restore": _first_restore,
    "welcome-restored": partial(_first_restore, ids=("restore-0",)),
    "welcome-restored-more": partial(_first_restore, ids=("restore-0", "next")),
    "owner-checkup-no-backup": menu("checkup", before=_box(_NeverBackedUp)),
    "owner-erase": menu("erase-all", before=_box(_Working)),
    "owner-erase-staying": menu("erase-all", before=_with_a_private_file),
    "owner-erase-card": menu("erase-all", before=_on_a_card_that_erases),
    "owner-erase-ask": menu("erase-all", "erase", before=_box(_Working)),
    "owner-erased": menu("erase-all", "erase", "yes", before=_box(_Working)),
    "owner-erased-staying": menu("erase-all", "erase", "yes", before=_with_a_private_file),
    "home-missing": _box(_MissingGames),
    "home-missing-uncounted": _box(_Uncounted),
    "owner-missing": menu("checkup", before=_box(_MissingGames)),
    "owner-missing-ask": menu("checkup", "missing-games", before=_box(_MissingGames)),
    "owner-missing-accepted": menu("checkup", "missing-games", "yes", before=_box(_MissingGames)),
    "owner-names-counting": menu("names", before=_box(_Slow)),
    "records-leaderboard-counting": steps(_box(_Slow), "leaderboard"),
}

"""Lists the faults, other than those of devices, that the screens and `updown doctor` tell the owner of."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from kiosk import __version__, i18n
from kiosk.config import Config, Loaded
from kiosk.config.places import picture_folders
from kiosk.i18n import _, ngettext
from kiosk.pictures.owner import scan
from kiosk.session.phones import Phones
from kiosk.storage import Health, Missing, StorageNotice, Store, Trouble, clock_is_trusted
from kiosk.storage.archive import Inspection
from kiosk.storage.reports import describe

MANY_IN_NO_BACKUP = 50  # Games, which is about a week of a busy table.
REPORT = "troubles.json"  # In the service's runtime folder, which is in memory.


class UpdateState(Protocol):
    """This says what has become of the latest update of a card."""

    on_trial: bool
    kept_at: float | None  # When the trial ended, if it did so since the start.
    failed: str | None  # The version that did not work, and gave way to this one.


class _Pictures(Protocol):
    @property
    def problems(self) -> tuple[str, ...]: ...


class RunningBox(Protocol):
    """These are the parts of the running game that can have a fault. `kiosk.ui.parts.Parts` is one."""

    @property
    def loaded(self) -> Loaded: ...
    @property
    def config(self) -> Config: ...
    @property
    def store(self) -> Store: ...
    @property
    def art(self) -> _Pictures: ...
    @property
    def phones(self) -> Phones | None: ...
    @property
    def updater(self) -> UpdateState | None: ...


class Facts(NamedTuple):
    """These are the facts that show faults. The game has them in memory; `updown doctor` reads them from disk."""

    loaded: Loaded
    health: Health
    missing: Missing
    updater: UpdateState | None
    picture_problems: tuple[str, ...]
    phones_problem: str | None
    failed_games: int = 0
    clock_trusted: bool = True
    in_no_backup: int = 0


class Fault(NamedTuple):
    """A fault is one thing that the owner should put right."""

    subject: str  # In English.
    words: str  # In the current language.


def facts_at_hand(parts: RunningBox) -> Facts:
    """Return the running game's facts, without the failed games, the clock and the backups, which no guest needs."""
    phones_problem = parts.phones.problem if parts.phones else None
    store = parts.store
    loaded = parts.loaded._replace(config=parts.config)
    return Facts(loaded, store.health, store.results.missing, parts.updater, parts.art.problems, phones_problem)


def faults(facts: Facts) -> list[Fault]:
    """List all the faults, the gravest first."""
    sentences: dict[str, Sequence[str | None]] = {
        "Storage": _about_the_scores(facts.health, facts.missing),
        "Update": [failed_update(facts.updater)],
        "Settings": [mistake.say(_) for mistake in facts.loaded.mistakes],
        "Pictures": facts.picture_problems,
        "Phones": [facts.phones_problem],
        "Games": [_about_failed_games(facts.failed_games)] if facts.failed_games else [],
        "Backup": [about_backups(facts.in_no_backup)] if facts.in_no_backup >= MANY_IN_NO_BACKUP else [],
        "Clock": _about_quiet_hours(facts),
    }
    return [Fault(subject, words) for subject in sentences for words in sentences[subject] if words]


def troubles(parts: RunningBox) -> tuple[str, ...]:
    """Return the faults that guests see too. A skipped picture or a wrong hour costs them nothing."""
    return tuple(fault.words for fault in faults(facts_at_hand(parts)) if fault.subject not in ("Pictures", "Clock"))


def _about_quiet_hours(facts: Facts) -> list[str]:
    """Report a missing clock or time zone, but only if quiet hours need them: most boxes have neither."""
    config = facts.loaded.config
    if config.sound.quiet_from is None:
        return []
    if not facts.clock_trusted:
        return [clock_with_cure(trusted=False)]
    if config.time_zone is None:
        return [_("With no time zone, quiet hours may come at the wrong time. Choose it under “Date and time”.")]
    return []


def _about_failed_games(count: int) -> str:
    words = _("Taken out of play after a crash: {count}. The button “Games out of play” brings them back.")
    return words.format(count=count)


def about_games_in_no_backup(count: int) -> str:
    return ngettext("{count} game is in no backup.", "{count} games are in no backup.", count).format(count=count)


def about_backups(in_no_backup: int) -> str:
    if not in_no_backup:
        return _("No game is waiting for a backup.")
    return about_games_in_no_backup(in_no_backup) + " " + _("Make one under “USB stick”.")


def about_the_clock(trusted: bool) -> str:
    if trusted:
        return _("The clock can be trusted: dates and quiet hours work.")
    return _("The clock cannot be trusted: no dates and no quiet hours.")


def clock_with_cure(trusted: bool) -> str:
    """Say whether the clock can be trusted and, if not, how to set it."""
    return about_the_clock(trusted) + ("" if trusted else " " + _("Set it under “Date and time”."))


def _about_the_scores(health: Health, missing: Missing) -> tuple[str, ...]:
    """Describe the storage's faults. Missing games are reported until the owner, not a guest, acknowledges them."""
    if missing == Missing():
        return describe(health)
    others = tuple(notice for notice in health.notices if notice is not StorageNotice.GAMES_LOST)
    lost = [_about_the_loss(missing)] if missing.unacknowledged else []
    return (*describe(Health(health.trouble)), *lost, *describe(Health(notices=others)))


def _about_the_loss(missing: Missing) -> str:
    if missing.uncounted:
        return _("The newest games may be missing from the memory card.")
    words = ngettext(
        "{count} past game is missing from the memory card.",
        "{count} past games are missing from the memory card.",
        missing.games,
    )
    return words.format(count=missing.games)


def how_many_missing(missing: Missing) -> str:
    """Count the missing games in a few words, or return "" if none is missing."""
    if missing.uncounted:
        return _("Missing: {count} or more").format(count=missing.games) if missing.games else _("Some may be missing")
    return _("Missing: {count}").format(count=missing.games) if missing.games else ""


def failed_update(updater: UpdateState | None) -> str | None:
    if updater is None or updater.failed is None:
        return None
    words = _("Version {failed} did not work, so the box has gone back to {version}.")
    return words.format(failed=updater.failed, version=__version__)


def about_the_trial(updater: UpdateState) -> str | None:
    """Say how the new version stands, or return None unless this run of the program began as a trial."""
    if updater.on_trial:
        return _("Version {version} is on trial. Leave the box on for a minute.").format(version=__version__)
    if updater.kept_at is not None:
        return _("The update is complete: version {version} is kept.").format(version=__version__)
    return None


class TroubleReport:
    """This keeps a file of the facts that only the running game knows, for `updown doctor` to read."""

    def __init__(self) -> None:
        self._folder = os.environ.get("RUNTIME_DIRECTORY")
        self._reported: Facts | None = None

    def update(self, parts: RunningBox) -> None:
        if not self._folder or (facts := facts_at_hand(parts)) == self._reported:
            return
        self._reported = facts
        with suppress(OSError):
            draft = Path(self._folder, f"{REPORT}.new")
            draft.write_text(_in_english(parts))
            draft.replace(Path(self._folder, REPORT))


def _in_english(parts: RunningBox) -> str:
    """Return the text of the report's file: JSON, with its sentences in English."""
    with i18n.speaking("en"):
        facts = facts_at_hand(parts)
    problems = {"pictures": facts.picture_problems, "phones": facts.phones_problem}
    return json.dumps({"format": 1, **facts.health._asdict(), **problems})


def facts_from_outside(
    loaded: Loaded, stored: Inspection, updater: UpdateState | None, report: str, data: Path
) -> Facts:
    """Return the facts as a command finds them on the disk. `report` is the running game's file, or empty."""
    _found, skipped = scan(picture_folders(loaded.path, data))
    pictures = tuple(problem.in_english() for problem in skipped)
    facts = Facts(
        loaded,
        Health(stored.trouble),
        stored.missing,
        updater,
        pictures,
        phones_problem=None,
        failed_games=stored.failed,
        clock_trusted=clock_is_trusted(),
        in_no_backup=stored.in_no_backup,
    )
    try:
        told = json.loads(report)
        trouble = Trouble(told["trouble"]) if told["trouble"] else stored.trouble
        health = Health(trouble, tuple(map(StorageNotice, told["notices"])))
        return facts._replace(health=health, picture_problems=tuple(told["pictures"]), phones_problem=told["phones"])
    except (ValueError, TypeError, KeyError):
        return facts

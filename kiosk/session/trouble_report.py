"""How `updown doctor` comes by the facts that the check-up goes by.

Most can be read from the disk. The rest only the running game knows, so it leaves them in the service's runtime
folder, which is in memory.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from kiosk import i18n
from kiosk.config import Loaded
from kiosk.config.places import picture_folders
from kiosk.pictures.owner import scan
from kiosk.session.troubles import Facts, facts_at_hand
from kiosk.storage import Health, StorageNotice, Trouble, clock_is_trusted
from kiosk.storage.archive import Inspection
from kiosk.ui.parts import Parts, Updater

REPORT = "troubles.json"


class TroubleReport:
    def __init__(self) -> None:
        self._folder = os.environ.get("RUNTIME_DIRECTORY")
        self._reported: Facts | None = None

    def update(self, parts: Parts) -> None:
        if not self._folder or (facts := facts_at_hand(parts)) == self._reported:
            return
        self._reported = facts
        with suppress(OSError):
            draft = Path(self._folder, f"{REPORT}.new")
            draft.write_text(_in_english(parts))
            draft.replace(Path(self._folder, REPORT))


def _in_english(parts: Parts) -> str:
    with i18n.speaking("en"):
        facts = facts_at_hand(parts)
    problems = {"pictures": facts.picture_problems, "phones": facts.phones_problem}
    return json.dumps({"format": 1, **facts.health._asdict(), **problems})


def facts_from_outside(loaded: Loaded, stored: Inspection, updater: Updater | None, report: str, data: Path) -> Facts:
    """`report` is the running game's, or empty."""
    skipped = scan(*picture_folders(loaded.path, data))[1]
    pictures = tuple(problem.in_english() for problem in skipped)
    facts = Facts(
        loaded, Health(stored.trouble), stored.missing, updater, pictures, None, stored.failed, clock_is_trusted()
    )._replace(in_no_backup=stored.in_no_backup)
    try:
        told = json.loads(report)
        trouble = Trouble(told["trouble"]) if told["trouble"] else stored.trouble
        health = Health(trouble, tuple(map(StorageNotice, told["notices"])))
        return facts._replace(health=health, picture_problems=tuple(told["pictures"]), phones_problem=told["phones"])
    except (ValueError, TypeError, KeyError):
        return facts

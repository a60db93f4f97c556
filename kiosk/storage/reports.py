"""What the store tells the owner about the box, its games and its backups."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from kiosk.i18n import N_, _
from kiosk.storage.disk.health import Health, StorageNotice, Trouble

Progress = Callable[[int], None]  # Is told how many games have been copied so far.
TROUBLES = {
    Trouble.FULL: N_("Scores are not being kept: the memory card is full."),
    Trouble.READ_ONLY: N_("Scores are not being kept: the memory card cannot be written to."),
    Trouble.VANISHED: N_("Scores are not being kept: their folder has disappeared."),
    Trouble.CANNOT_CREATE: N_("Scores are not being kept: their folder cannot be created."),
    Trouble.NEWER_VERSION: N_("Scores are not being kept: their folder belongs to a newer version of the game."),
    Trouble.IN_USE: N_("Scores are not being kept: another copy of the game is using their folder."),
    Trouble.IO_ERROR: N_("Scores are not being kept: the memory card is failing."),
    Trouble.RAM_ONLY: N_("Scores will not last: they are kept only until the power goes off."),
}
_NOTICES = {
    StorageNotice.DAMAGE_REPAIRED: N_("Damage on the memory card was found and repaired."),
    StorageNotice.DAMAGE_FOUND: N_("Damage on the memory card could not be repaired. Please make a backup."),
    StorageNotice.GAMES_LOST: N_("Some past games may have been lost."),
    StorageNotice.GAME_SET_ASIDE: N_(
        "A game crashed and was taken out of play. The check-up in the owner's menu can bring it back."
    ),
    StorageNotice.STARTED_ANEW: N_("The folder of past games disappeared, so a new one was started."),
}
# How to mend each trouble, for the command line. These are not translated.
CURES = {
    Trouble.FULL: "the disk is full; free some space on it",
    Trouble.READ_ONLY: "it cannot be written to; check its owner, and that its disk is not mounted read-only",
    Trouble.VANISHED: "it has disappeared; check that its disk is still mounted",
    Trouble.CANNOT_CREATE: "it cannot be created; choose another folder with --data-dir",
    Trouble.NEWER_VERSION: "it was written by a newer version of updown; install that version",
    Trouble.IN_USE: "another copy of updown is using it; stop that one (on a box: sudo systemctl stop updown)",
    Trouble.IO_ERROR: "the disk reports errors; run `updown backup FILE` and replace the card",
    Trouble.RAM_ONLY: "it is in RAM and is lost at power-off; give it a partition that the overlay spares",
}


class Identity(NamedTuple):
    """The id and the name of a box."""

    id: str = ""  # Made at the first start. Format 1 has none.
    name: str = ""

    @property
    def label(self) -> str:
        return self.name or self.id[:4].upper()


class Missing(NamedTuple):
    """Finished games that cannot be read."""

    games: int = 0
    acknowledged: bool = True  # The owner knows, or there is nothing to know.
    uncounted: bool = False  # The journal's end is lost, and nothing says how many games it held.

    @property
    def unacknowledged(self) -> bool:
        return not self.acknowledged


class Backup(NamedTuple):
    """What a backup says about itself."""

    box: Identity
    games: int | None  # In the file. Format 1 does not say, until it has been read to its end.
    missing: Missing = Missing()
    when: datetime | None = None
    pictures: int = 0  # A deck is one.
    pictures_left_out: int = 0  # They could not be read.
    settings: Mapping[str, Any] | None = None  # Known once the file has been read. Formats 1 and 2 have none.


class Merged(NamedTuple):
    """What a merge has changed on this box. `describe_merge` puts it into words."""

    added: int = 0  # Finished games.
    known: int = 0  # The backup's games that were here already.
    corrected: int = 0  # Games here whose names or sheet have changed.
    missing: int = 0  # Games that the backup itself lacked when it was made.
    second_endings: int = 0  # Those of the added games of which this box had another ending.
    voided: int = 0
    counted_again: int = 0  # Games whose voiding the owner has since lifted on another box.
    moved: int = 0  # Games here that have moved to a season that has ended.
    season: int = 0  # The present season's new number, or 0 if it keeps its number.
    hidden: int = 0  # Names.
    shown_again: int = 0
    renamed: int = 0
    avatars: int = 0  # People whose avatar has changed.
    tries: int = 0  # First tries at a daily challenge.


class Undo(NamedTuple):
    """What undoing a restore would leave on the box."""

    games: int  # Those that were here before the restore.
    since: int  # The games that have been finished since, which are kept.


def describe(health: Health) -> tuple[str, ...]:
    """Return translated sentences for the screen, the trouble first. There are none when all is well."""
    trouble = [TROUBLES[health.trouble]] if health.trouble else []
    return tuple(_(sentence) for sentence in (*trouble, *(_NOTICES[notice] for notice in health.notices)))


def describe_merge(merged: Merged) -> tuple[str, ...]:
    """Return short translated lines on all that a merge has to tell besides the counts of games added and known."""
    facts = (
        (merged.missing, _("Missing from the backup: {count}")),
        (merged.second_endings, _("Second endings of a game, also kept: {count}")),
        (merged.corrected, _("Games corrected: {count}")),
        (merged.voided, _("Games voided: {count}")),
        (merged.counted_again, _("Voided games that count again: {count}")),
        (merged.moved, _("Games moved to an ended season: {count}")),
        (merged.season, _("The season's number is now {count}")),
        (merged.hidden, _("Names hidden: {count}")),
        (merged.shown_again, _("Names shown again: {count}")),
        (merged.renamed, _("Names changed: {count}")),
        (merged.avatars, _("Avatars changed: {count}")),
        (merged.tries, _("Tries at the daily challenge: {count}")),
    )
    return tuple(words.format(count=count) for count, words in facts if count)

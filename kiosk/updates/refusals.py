"""Why an update is refused."""

from enum import StrEnum

from kiosk.i18n import N_, _


class Cause(StrEnum):
    """Why an update is refused. The game that came on a card reports these words to later ones, so they are fixed."""

    UNREADABLE = "unreadable"
    CUT_OFF = "cut-off"
    DAMAGED = "damaged"
    FOREIGN = "foreign"
    CARD_IMAGE = "card-image"
    TOO_LARGE = "too-large"
    NEEDS_CARD = "needs-card"
    NEEDS_SOFTWARE = "needs-software"
    TOO_OLD = "too-old"
    NO_ROOM = "no-room"
    FAILED = "failed"


_SENTENCES = {
    Cause.UNREADABLE: N_("The file could not be read. Plug the stick in again, and leave it in."),
    Cause.CUT_OFF: N_("The file is incomplete. Copy it again, and eject the stick before you take it out."),
    Cause.DAMAGED: N_("The file is damaged. Download it and copy it again."),
    Cause.FOREIGN: N_("This is not an update of this game. The name of an update ends in “.update”."),
    Cause.CARD_IMAGE: N_("This file is for writing a whole card. The name of an update ends in “.update”."),
    Cause.TOO_LARGE: N_("The file is too large to be an update for this card."),
    Cause.NEEDS_CARD: N_("This version needs a newer system. Make a backup, and write the card again."),
    Cause.NEEDS_SOFTWARE: N_(
        "This version needs {detail}, which the card lacks. Make a backup, and write the card again."
    ),
    Cause.TOO_OLD: N_("This version is too old to read the scores on this box."),
    Cause.NO_ROOM: N_("There is no room for it on the memory card."),
    Cause.FAILED: N_("The system says: {detail}"),
}
# What systemd/card/bin/install-update says after "failed".
CARDS_WORDS = (
    N_("the card could not be written"),
    N_("the file is not there"),
    N_("the file is not on a USB stick"),
    N_("the card's data partition is damaged"),
    N_("the last update is still on trial"),
    N_("the update's version cannot be read"),
)


class UpdateRefused(Exception):
    """An update cannot be installed. As a string, it is a sentence in the screen's language."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = "".join(filter(str.isprintable, detail[:100]))

    def __str__(self) -> str:
        detail = _(self.detail) if self.detail in CARDS_WORDS else self.detail
        return _(_SENTENCES[self.cause]).format(detail=detail)

    @property
    def line(self) -> str:
        """The refusal in one line, as `updown unpack-update` prints it."""
        return f"{self.cause} {self.detail}".strip()

    @classmethod
    def from_line(cls, line: str) -> "UpdateRefused":
        word, _space, detail = line.partition(" ")
        return cls(Cause(word), detail) if word in tuple(Cause) else cls(Cause.FAILED, line)

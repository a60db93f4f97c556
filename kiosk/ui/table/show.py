"""Forwarder: use `Playback` for the picture, and `Opponents` for the computer players."""

from collections.abc import Callable

from kiosk.game import Dealt
from kiosk.session.opponents import Opponents
from kiosk.session.table import Moment, Table
from kiosk.ui.parts import Parts
from kiosk.ui.table.playback import Playback


class Show:
    def __init__(self, table: Table, parts: Parts, now: float, cue: Callable[[str], None], fresh: bool) -> None:
        self.playback = Playback(table.moment(Dealt(1) if fresh else None), now, cue)
        self.wakes_at = now
        self._opponents = Opponents(table, parts.thinker, parts.random)
        table.listen(self.playback.add)

    def skip(self) -> None:
        if self.playback.resting:
            self._opponents.hurry()
        self.playback.skip()

    def advance(self, now: float, pace: float) -> Moment | None:
        """As `Playback.advance`."""
        self.wakes_at = now
        while (ending := self.playback.advance(now, pace)) is None:
            if not self._opponents.advance(now, pace, self.playback.at_rest_since):
                self.wakes_at = min(self.playback.wakes_at, self._opponents.wakes_at)
                break
        return ending

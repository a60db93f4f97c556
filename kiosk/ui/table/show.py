"""A table in motion: its events are played back, and its computer players move when the picture has caught up."""

from collections.abc import Callable

from kiosk.game import Dealt
from kiosk.session.opponents import Opponents
from kiosk.session.table import Moment, Table
from kiosk.ui.parts import Parts
from kiosk.ui.table.playback import Playback

_BEAT = 0.001  # Seconds: as good as "on the next frame".


class Show:
    def __init__(self, table: Table, parts: Parts, now: float, cue: Callable[[str], None], fresh: bool) -> None:
        self.playback = Playback(table.moment(Dealt(1) if fresh else None), now, cue)
        self.wakes_at = now
        self._table = table
        self._opponents = Opponents(table, parts.thinker, parts.random)
        self._hurried = False
        table.listen(self.playback.add)

    def skip(self) -> None:
        self._hurried = self.playback.resting and self._opponents.think() is not None
        self.playback.skip()

    def advance(self, now: float, pace: float) -> Moment | None:
        """As `Playback.advance`."""
        self.wakes_at = now
        while (ending := self.playback.advance(now, pace)) is None:
            pause = self._opponents.think()  # Thinking starts while the last move is still in the air.
            self.wakes_at = self.playback.wakes_at
            if pause is None or not self.playback.resting:
                break
            due = self.playback.since + pause * pace
            if now < due and not self._hurried:
                self.wakes_at = due
                break
            self.playback.moment = self._table.moment()  # A seat may have changed hands since the last event.
            if not self._opponents.move():
                break
            hurried, self._hurried = self._hurried, False
            if pace and not hurried:  # The move is made, and its picture prepared, a frame before it is shown.
                self._opponents.think()
                self.wakes_at = now + _BEAT
                break
        return ending

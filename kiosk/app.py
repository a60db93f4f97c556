"""Wires the parts together and runs the loop."""

import gc
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from kiosk.bots.thinker import Thinker
from kiosk.config import Loaded, cache_folder
from kiosk.hardware.box import Box
from kiosk.i18n import _
from kiosk.logs import logger
from kiosk.session.choices import Choices
from kiosk.storage import Store
from kiosk.ui import go
from kiosk.ui.art import Art
from kiosk.ui.names import faces
from kiosk.ui.parts import Parts
from kiosk.ui.stage import Stage
from kiosk.ui.warm_up import WarmUp

if TYPE_CHECKING:
    from kiosk.web.link import Dress, PhoneLink

log = logger(__name__)

FRAME = 1 / 60
LONGEST_WAIT = 5.0
CLOSING_TIME = 20.0  # Seconds that a slow card gets to finish saving.
TRIES = 2  # A saved game that breaks the screen this often is set aside.
HOPELESS = 5  # After this many failed frames in a row the program ends, to be started afresh.


class App:
    def __init__(self, box: Box, parts: Parts, data: Path | None, clock: Callable[[], float] = time.monotonic) -> None:
        self.box = box
        self.clock = clock
        self._data = data
        self._phones: PhoneLink | None = None
        self._warm_up: WarmUp | None = None
        self._failures_in_a_row = 0
        self._failures_by_game: Counter[str] = Counter()
        with parts.art.at_once():
            self.stage = Stage(parts, box.canvas.get_size(), clock())
            self.step()

    def step(self, timeout: float = 0) -> None:
        """Wait up to `timeout` seconds for something to happen, then draw what it changed."""
        stage = self.stage
        inputs = self.box.wait(timeout)
        stage.now = self.clock()
        self._serve_phones()
        if changed := stage.step(inputs, stage.now, self.box.canvas):
            self.box.show(changed)
        self._serve_phones()
        if stage.resuming:
            stage.parts.store.resumed(stage.resuming)
            stage.resuming = None
        if self._warm_up:  # Settled in.
            moving = stage.wakes_at < stage.now + FRAME
            (gc.disable if moving else gc.enable)()  # A collection can take a whole frame, so it waits for a pause.
            if not (moving or inputs or changed):
                self._warm_up.step()

    def guarded_step(self, timeout: float = 0) -> None:
        """As `step`, but a fault in a screen leads back to the first one, with the game kept."""
        try:
            self.step(timeout)
            self._failures_in_a_row = 0
        except Exception as error:
            self._recover(error)

    def settle_in(self) -> None:
        """Start everything that the first picture could do without."""
        self.box.start_devices()
        gc.freeze()
        parts = self.stage.parts
        if parts.config.phones.enabled:
            from kiosk.web.link import PhoneLink

            self._phones = PhoneLink(parts.config.phones, self.box.wake)
            self.stage.parts = parts._replace(phones=self._phones)
            go.home(self.stage)
            if parts.store.current and any(parts.store.current.phones):
                go.resume(self.stage, parts.store.current)  # The phones are waiting, and nobody need touch the box.
        self._warm_up = WarmUp(self.stage)

    @property
    def wakes_at(self) -> float:
        """When the next step is due, if no input comes."""
        warming = self._warm_up and self._warm_up.due
        return max(self.stage.now if warming else self.stage.wakes_at, self.stage.now + FRAME)

    def run(self) -> None:
        self.settle_in()
        while not self.stage.quitting:
            self.guarded_step(min(max(self.wakes_at - self.clock(), 0), LONGEST_WAIT))

    def close(self) -> None:
        gc.enable()
        parts = self.stage.parts
        parts.store.close(CLOSING_TIME)
        if self._phones:
            self._phones.close()
        parts.thinker.close()
        parts.art.close()
        self.box.close()

    def _serve_phones(self) -> None:
        if self._phones and self._phones.serve(self.stage.table, self._dress()):
            self.stage.idle.stir()

    def _dress(self) -> "Dress":
        from kiosk.web.link import Dress

        art, look, store = self.stage.parts.art, self.stage.parts.choices, self.stage.parts.store
        return Dress(
            (look.deck, look.back, art.version),
            lambda language: art.deck_files(look.deck, language),
            lambda: art.back_file(look.back),
            lambda players, language: tuple(face.name for face in faces(players, store, False, language)),
        )

    def _recover(self, error: Exception) -> None:
        from kiosk.hardware import crashes

        stage, store = self.stage, self.stage.parts.store
        log.error("A screen failed", exc_info=error)
        if self._data:
            threading.Thread(target=crashes.note, args=(self._data, error), name="note-crash").start()
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= HOPELESS:
            raise error
        message = _("Something went wrong. Your game is safe.")
        if store.current and (stage.resuming or stage.top.match):
            game = store.current.id
            self._failures_by_game[game] += 1
            if self._failures_by_game[game] >= TRIES:
                store.give_up(game)
                message = _("That game could not be opened, and has been set aside.")
        stage.resuming = None
        go.home(stage)
        stage.toast(message)


def assemble(box: Box, loaded: Loaded, data: Path, flags: Mapping[str, str]) -> Parts:
    store = Store(data, box.wake)
    art = Art(loaded.path and loaded.path.parent / "pictures", cache_folder(), box.wake)
    return Parts(loaded, Choices(loaded.config, store, flags), store, art, Thinker(box.wake), box, SystemRandom())

"""Plays the cues. Opening, loading and closing happen in `tend`, away from the drawing thread."""

import logging
import os
import random
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.hardware.card import card_level
from kiosk.hardware.findings import JOIN_GROUP, SOUND, Condition, at_a_shell
from kiosk.hardware.machine import Machine
from kiosk.hardware.soundcards import SoundCard, playback_cards, turn_up
from kiosk.i18n import N_
from kiosk.resources import resource

log = logging.getLogger(__name__)

BUFFER = 1024  # Frames: 23 ms. Half of that costs twice the idle wake-ups and crackles on a Pi 3's jack.
FIRST_RETRY = 4.0
SETTLED = 30.0  # A card that has played for this long is forgiven its earlier failures.
_SYSTEM_ALSA = "usr/share/alsa/alsa.conf"


class Speaker:
    """The box's sound: it finds a card, keeps it open, and plays cues at the game's volume."""

    def __init__(self, card: str, volume: int, on_console: bool, machine: Machine) -> None:
        self._card = card
        self._machine = machine
        # A desktop has a sound server that knows best; a console has only the cards.
        asked = os.environ.get("SDL_AUDIODRIVER") or "alsa"
        self._picks_card = (on_console or card != "auto") and asked == "alsa"
        self._mixer: Any = None
        self._lock = threading.Lock()
        self._sounds: dict[str, list[Any]] = {}
        self._previous: dict[str, Any] = {}
        self._cards: list[SoundCard] | None = None
        self._tried_at = self._retry_at = float("-inf")
        self._patience = FIRST_RETRY
        self.dark = False  # An open mixer works all the time, so it is closed while the box sleeps.
        self.dropped = False  # After a write error SDL plays on into nothing, though the card is still there.
        self.condition = Condition(SOUND)
        self.set_volume(volume)
        if self._picks_card:
            # Adding a variable is not safe once other threads run; changing one is.
            os.environ.update(SDL_AUDIODRIVER="alsa", AUDIODEV="default")
        if (machine.root / _SYSTEM_ALSA).exists():  # pip's pygame brings an ALSA that looks elsewhere.
            os.environ.setdefault("ALSA_CONFIG_PATH", str(machine.root / _SYSTEM_ALSA))

    def set_volume(self, percent: int) -> None:
        # The ear hears ratios, so the gain is a square. The mixer has 128 steps, and the lowest must still sound.
        self._gain = max((min(percent, 100) / 100) ** 2, 1 / 128) if percent > 0 else 0.0

    def play(self, cue: str) -> None:
        if not self._gain or not self._lock.acquire(blocking=False):
            return
        try:
            if variants := self._sounds.get(cue):
                fresh = [sound for sound in variants if sound is not self._previous.get(cue)]
                sound = self._previous[cue] = random.choice(fresh or variants)
                sound.set_volume(self._gain)
                sound.play()
        finally:
            self._lock.release()

    def tend(self) -> None:
        cards, now = playback_cards(self._machine) if self._picks_card else [], self._machine.clock()
        if cards != self._cards or self.dark:
            self.close()
            self._cards, self._retry_at, self._patience = cards, now, FIRST_RETRY
        if self.dropped:
            self.dropped = False
            self.close()
            if now >= self._tried_at + SETTLED:
                self._retry_at, self._patience = now, FIRST_RETRY
        if self._mixer is None and not self.dark and now >= self._retry_at:
            # Opening holds the GIL for a moment, so a card that keeps failing is tried ever more seldom.
            self._tried_at, self._retry_at, self._patience = now, now + self._patience, self._patience * 2
            if self._picks_card:
                self._open_a_card(cards)
            elif (error := self._open()) is None:
                self.condition.good(N_("Playing through the system's own output."))
            else:
                self.condition.bad(N_("Sound does not open: {error}."), N_("Plug in a USB speaker."), error=error)

    def _open_a_card(self, cards: list[SoundCard]) -> None:
        wanted = [card for card in cards if self._card.lower() in ("auto", card.name.lower())]
        errors = []
        for card in wanted:
            os.environ["AUDIODEV"] = card.alsa_device
            if (error := self._open()) is None:
                if card_level():  # Anywhere else, the owner has a mixer and a system that remembers it.
                    turn_up(card, self._machine)
                self.condition.good(N_("Playing through the card {name}."), name=card.name)
                return
            errors.append(error)
        found = N_("Sound does not open: {error}.")
        if not cards:
            self.condition.bad(N_("There is no sound card."), N_("Plug in a USB speaker."))
        elif not wanted:
            cure = N_("Plug it in, or set sound.card to auto or one of: {names}.")
            names = ", ".join(card.name for card in cards)
            self.condition.bad(N_("There is no sound card named {name}."), cure, name=self._card, names=names)
        elif not self._machine.may_write(wanted[0].file):
            self.condition.bad(found, at_a_shell(JOIN_GROUP), error=errors[0], group="audio")
        else:
            self.condition.bad(found, N_("Plug in a USB speaker."), error=errors[0])

    def _open(self) -> str | None:
        """Returns what went wrong, if anything."""
        try:
            mixer = self._machine.mixer()
            mixer.init(44100, -16, 2, BUFFER)
        except (ImportError, RuntimeError) as error:  # pygame.error is a RuntimeError.
            return str(error)
        self._mixer = mixer
        self._sounds = _load(mixer, resource("assets/sounds"))
        return None

    def close(self) -> None:
        with self._lock:
            self._sounds, self._previous = {}, {}
            if self._mixer is not None:
                with suppress(RuntimeError):
                    self._mixer.quit()
                self._mixer = None


def _load(mixer: Any, folder: Path) -> dict[str, list[Any]]:
    """CUE.wav, or the variants CUE-1.wav, CUE-2.wav and so on."""
    sounds: dict[str, list[Any]] = {}
    for path in sorted(folder.glob("*.wav")):
        cue, _, number = path.stem.rpartition("-")
        try:
            sound = mixer.Sound(str(path))
        except (OSError, RuntimeError) as error:
            log.warning("Cannot load %s: %s", path, error)
        else:
            sounds.setdefault(cue if number.isdecimal() else path.stem, []).append(sound)
    return sounds

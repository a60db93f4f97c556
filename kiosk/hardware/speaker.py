"""Finds a sound card and plays the cues on it.

Cards go by name, since ALSA's numbers change from boot to boot. Opening, loading and closing happen in `refresh`, away
from the drawing thread.
"""

import logging
import os
import random
import re
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.config.places import runs_as_the_service
from kiosk.hardware.findings import JOIN_GROUP, SOUND, Condition, shell_cure
from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.i18n import N_
from kiosk.resources import resource

# The output levels, as `amixer scontrols` lists them. A microphone's level is left alone, or the speaker would howl.
_OUTPUT_LEVEL = re.compile(r"'(?:Master|PCM|Speaker|Headphone|Headset|Audio Output[^']*)',\d+")
log = logging.getLogger(__name__)

BUFFER = 1024  # Frames: 23 ms. Half of that costs twice the idle wake-ups and crackles on a Pi 3's jack.
FIRST_RETRY = 4.0  # Seconds before a card that failed is tried again. The wait doubles each time.
SETTLED = 30.0  # A card that fails after playing for this many seconds is tried again at once.
_SYSTEM_ALSA = "usr/share/alsa/alsa.conf"


class SoundCard(NamedTuple):
    """One of ALSA's cards that can play."""

    name: str
    description: str
    file: str  # Its first playback device.
    identity: int | None

    @property
    def alsa_device(self) -> str:
        if self.name.startswith("vc4hdmi"):  # It takes only IEC958 frames, which its own ALSA profile makes.
            return f"sysdefault:CARD={self.name}"
        return f"plughw:CARD={self.name},DEV={self.file.rpartition('D')[2].removesuffix('p')}"


def playback_cards(machine: Machine) -> list[SoundCard]:
    """The cards that can play, the likeliest to have a speaker first."""
    devices = machine.names("dev/snd")
    cards = []
    for line in machine.read("proc/asound/cards").splitlines():
        # " 1 [Device         ]: USB-Audio - USB Audio Device"
        number, _, rest = line.partition("[")
        name, _, description = rest.partition("]:")
        files = [f"dev/snd/{d}" for d in devices if d.startswith(f"pcmC{number.strip()}D") and d.endswith("p")]
        if files:
            cards.append(SoundCard(name.strip(), description.strip(), files[0], machine.identity(files[0])))
    return sorted(cards, key=lambda card: (_rank(card), card.name))


def turn_up(card: SoundCard, machine: Machine) -> None:
    """Sets the card's own levels to 0 dB, so that the game's volume alone decides how loud it is."""
    amixer = ("amixer", "--device", f"hw:CARD={card.name}")
    try:
        for level in _OUTPUT_LEVEL.findall(machine.run([*amixer, "scontrols"])):
            machine.run([*amixer, "sset", level, "playback", "0dB", "unmute"])
    except SystemRefused as error:
        log.warning("Cannot turn up the sound card %s: %s", card.name, error)


def _rank(card: SoundCard) -> int:
    """Rank a sound card, lowest first. A USB speaker or a sound board was added on purpose, unlike the jack."""
    if card.description.startswith("USB"):
        return 0
    if "hdmi" in f"{card.name} {card.description}".lower():
        return 3
    return 2 if card.name == "Headphones" else 1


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
        self._tried_at = float("-inf")
        self._retry_at = float("-inf")
        self._retry_delay = FIRST_RETRY
        self.dark = False  # An open mixer uses the processor even in silence, so it is closed while the box sleeps.
        self.dropped = False  # SDL has lost the output, as after a write error, and stays silent until reopened.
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
                sound = random.choice(fresh or variants)
                self._previous[cue] = sound
                sound.set_volume(self._gain)
                sound.play()
        finally:
            self._lock.release()

    def refresh(self) -> None:
        """Close the mixer if the cards have changed or it has failed, and open it when that is due."""
        cards = playback_cards(self._machine) if self._picks_card else []
        now = self._machine.clock()
        if cards != self._cards or self.dark:
            self.close()
            self._cards = cards
            self._retry_at = now
            self._retry_delay = FIRST_RETRY
        if self.dropped:
            self.dropped = False
            self.close()
            if now >= self._tried_at + SETTLED:
                self._retry_at = now
                self._retry_delay = FIRST_RETRY
        if self._mixer is None and not self.dark and now >= self._retry_at:
            # Opening holds the GIL for a moment, so a card that keeps failing is tried ever more seldom.
            self._tried_at = now
            self._retry_at = now + self._retry_delay
            self._retry_delay *= 2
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
                if runs_as_the_service():  # A desktop's levels are its user's.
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
            self.condition.bad(found, shell_cure(JOIN_GROUP), error=errors[0], group="audio")
        else:
            self.condition.bad(found, N_("Plug in a USB speaker."), error=errors[0])

    def _open(self) -> str | None:
        """Open the mixer and load the sounds. Return what went wrong, if anything."""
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
            self._sounds = {}
            self._previous = {}
            if self._mixer is not None:
                with suppress(RuntimeError):
                    self._mixer.quit()
                self._mixer = None


def _load(mixer: Any, folder: Path) -> dict[str, list[Any]]:
    """Load the sounds of each cue, from CUE.wav or from its variants CUE-1.wav, CUE-2.wav and so on."""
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

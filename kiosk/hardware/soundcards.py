"""Finds the sound cards, and turns one up. They go by name, since ALSA's numbers change from boot to boot."""

import logging
import re
from typing import NamedTuple

from kiosk.hardware.machine import Machine, SystemRefused

log = logging.getLogger(__name__)

# The levels between the game and a loudspeaker, as `amixer scontrols` lists them. A microphone's would howl.
_OUTPUT_LEVEL = re.compile(r"'(?:Master|PCM|Speaker|Headphone|Headset|Audio Output[^']*)',\d+")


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
    devices, cards = machine.names("dev/snd"), []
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
    """Somebody chose to add a USB speaker or a sound board; the jack and HDMI are there regardless."""
    if card.description.startswith("USB"):
        return 0
    if "hdmi" in f"{card.name} {card.description}".lower():
        return 3
    return 2 if card.name == "Headphones" else 1

"""Looks after everything but the display: each device may be missing, fail, vanish and return."""

import ctypes
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.config import Config
from kiosk.hardware.backlight import Backlight
from kiosk.hardware.buttons import Buttons
from kiosk.hardware.card import card_level
from kiosk.hardware.findings import JOIN_GROUP, PHONES, TOUCH, Condition, Finding, shell_cure
from kiosk.hardware.machine import Machine, Runner
from kiosk.hardware.speaker import Speaker
from kiosk.hardware.wifi import Radio
from kiosk.i18n import N_
from kiosk.inputs import Action, Key

_DIRECT = 0b10  # INPUT_PROP_DIRECT: a finger points at the screen itself, unlike on a touchpad.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", lambda _: None)  # Only glibc has it.
UPKEEP = 2.0  # Seconds between looks at the backlight, the touchscreen and the sound card.
UPKEEP_IN_THE_DARK = 10.0
TRIM_EVERY = 20.0
REPORT = "findings.json"  # In the service's runtime folder, which is in memory. `updown doctor` reads it.


def check_touch(condition: Condition, on_console: bool, machine: Machine) -> None:
    """Look for a touchscreen that can be read, and note the result in `condition`."""
    if not on_console:
        condition.good(N_("The desktop supplies the mouse and touches."))
        return
    for event in machine.names("sys/class/input"):
        folder = f"sys/class/input/{event}/device"
        if event.startswith("event") and int(machine.read(f"{folder}/properties") or "0", 16) & _DIRECT:
            name = machine.read(f"{folder}/name")
            if machine.may_write(f"dev/input/{event}"):
                condition.good(N_("{name} is in use."), name=name)
            else:
                condition.bad(N_("{name} cannot be read."), shell_cure(JOIN_GROUP), name=name, group="input")
            return
    cure = N_("Unplug the box, reseat the ribbon cable, and plug it in again. The buttons work alone.")
    condition.bad(N_("There is no touchscreen."), cure)


def trim() -> None:
    """Give freed memory back to the system. glibc would keep the gaps that pictures leave as they come and go."""
    _malloc_trim(0)


def wired_pins(config: Config) -> dict[Action, int]:
    return {action: pin for action in Action if (pin := getattr(config.buttons, action.value)) is not None}


def check_phones(blocked: bool) -> Condition:
    """Return the check-up's line about phones. It is empty unless an installed service is shut off from them."""
    condition = Condition(PHONES)
    if blocked and not card_level():
        cure = N_("Run the installer again with --phones.")
        condition.bad(N_("Phones are switched on, but the service is shut off from the network."), cure)
    return condition


class Peripherals:
    """The buttons, speaker, backlight and Wi-Fi, with the threads that look after them."""

    def __init__(
        self,
        config: Config,
        screen: Condition,
        on_console: bool,
        deliver: Callable[[Key | None], None],
        machine: Machine,
    ) -> None:
        """`deliver` gets each button's change, and None when the backlight has come or gone."""
        self._machine = machine
        self._on_console = on_console
        self._deliver = deliver
        self.speaker = Speaker(config.sound.card, config.sound.volume, on_console, machine)
        self.backlight = Backlight(config.display.brightness, machine)
        self._buttons = Buttons(wired_pins(config), deliver, machine)
        self._touch = Condition(TOUCH)
        self._radio = Radio(config, machine)
        self._conditions = (
            screen,
            self._touch,
            self._buttons.condition,
            self.speaker.condition,
            self.backlight.condition,
            self._radio.condition,
        )
        self._workers: list[Runner] = []
        self.follow(config)
        self._next_trim = machine.clock() + TRIM_EVERY
        self._reported: tuple[Finding, ...] = ()
        if not on_console:  # A laptop's backlight is not ours to set.
            self.backlight.works = False

    def start(self) -> None:
        # The buttons have a thread to themselves: a slow sound card must not cost a press.
        self._workers = [
            self._machine.worker("buttons", self._buttons.step),
            self._machine.worker("devices", self._upkeep),
            self._machine.worker("wifi", self._radio.step),
        ]

    def follow(self, config: Config) -> None:
        self._phones = check_phones(config.phones.enabled and os.environ.get("UPDOWN_PHONES") == "blocked")
        self._radio.config = config
        for worker in self._workers:
            worker.nudge()

    def set_brightness(self, percent: int) -> None:
        if percent != self.backlight.wanted:
            self.backlight.wanted = percent
            self.speaker.dark = percent == 0
            self._buttons.dark = percent == 0
            for worker in self._workers:
                worker.nudge()

    def _upkeep(self) -> float:
        if self._on_console:
            worked = self.backlight.works
            self.backlight.refresh()
            if self.backlight.works != worked:
                self._deliver(None)
        check_touch(self._touch, self._on_console, self._machine)
        self.speaker.refresh()
        self._report()
        if (now := self._machine.clock()) >= self._next_trim:
            self._next_trim = now + TRIM_EVERY
            trim()
        return UPKEEP if self.backlight.wanted else UPKEEP_IN_THE_DARK

    def findings(self, english: bool = False) -> tuple[Finding, ...]:
        return tuple(
            finding for condition in (*self._conditions, self._phones) if (finding := condition.finding(english))
        )

    def _report(self) -> None:
        """Leave the findings where `updown doctor` can read them."""
        folder = os.environ.get("RUNTIME_DIRECTORY")
        if folder and (findings := self.findings(english=True)) != self._reported:
            self._reported = findings
            with suppress(OSError):
                draft = Path(folder, f"{REPORT}.new")
                draft.write_text(json.dumps({"format": 1, "findings": findings}))
                draft.replace(Path(folder, REPORT))

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        if self._workers and self._on_console and not self.backlight.wanted:
            self.backlight.wanted = 100  # Whoever stops the game wants to see the console.
            self.backlight.refresh()
        self._workers = []
        self._buttons.close()
        self.speaker.close()

"""Buttons between a GPIO pin and ground, through whichever library provides `RPi.GPIO`.

The pins are polled: the original library's edge detection fails on current kernels, and
lgpio's costs far more CPU than polling does.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from kiosk.hardware.findings import BUTTONS, JOIN_GROUP, Condition, shell_cure
from kiosk.hardware.machine import Machine
from kiosk.i18n import N_
from kiosk.inputs import Action, Key, Phase

# All times here are in seconds. Waking up costs far more than reading the pins, so they are read less often when idle.
# While the screen is lit, no press of 35 ms is missed.
POLL_WHILE_SETTLING = 0.004
POLL_IN_USE = 0.008
POLL = 0.025
POLL_IN_THE_DARK = 0.04
IN_USE_FOR = 2.0
# A press counts soon, so that a quick one is not lost; a release counts late, so that bounce is not a second press.
STEADY_PRESS = 0.007
STEADY_RELEASE = 0.02
RETRY = 5.0  # Between tries to claim the pins.
STUCK = 90.0  # A button that is held this long is reported as stuck.


class _Switch:
    """One button's contact, with its bounce filtered out."""

    def __init__(self, action: Action, closed: bool, now: float) -> None:
        self.action = action
        self.closed = closed
        self.changing_since: float | None = None
        # A switch that starts closed is jammed or miswired, so it counts as stuck and not as a press.
        self.closed_since = now - STUCK

    def settle(self, closed: bool, now: float) -> bool:
        """Take one reading, and return whether the switch has changed and stopped bouncing."""
        if closed == self.closed:
            self.changing_since = None
        elif self.changing_since is None:
            self.changing_since = now
        elif now - self.changing_since >= (STEADY_PRESS if closed else STEADY_RELEASE):
            self.closed = closed
            self.changing_since = None
            self.closed_since = now
            return True
        return False


class Buttons:
    """The wired buttons: it claims their pins, reads them, and delivers each press and release."""

    def __init__(self, pins: Mapping[Action, int], deliver: Callable[[Key], None], machine: Machine) -> None:
        self._pins = pins
        self._deliver = deliver
        self._machine = machine
        self._gpio: Any = None
        self._switches: dict[int, _Switch] = {}
        self._next_claim = float("-inf")
        self._in_use_until = float("-inf")
        self.dark = False
        self.condition = Condition(BUTTONS)

    def step(self) -> float:
        """Read the pins once, and return the seconds until the next reading."""
        now = self._machine.clock()
        if now >= self._next_claim:
            self._next_claim = now + RETRY
            self._claim_pins(now)
        if not self._switches:
            return RETRY
        try:
            settling = self._poll(now)
        except Exception as error:  # Each library has errors of its own.
            self.close()
            self._unusable(error)
            return RETRY
        if settling:
            self._in_use_until = now + IN_USE_FOR
            return POLL_WHILE_SETTLING
        if now < self._in_use_until:
            return POLL_IN_USE
        return POLL_IN_THE_DARK if self.dark else POLL

    def _poll(self, now: float) -> bool:
        """Read every pin, deliver the presses and releases, and return whether any switch is changing."""
        settling = False
        level = self._gpio.input
        for pin, switch in self._switches.items():
            closed = not level(pin)
            if closed != switch.closed or switch.changing_since is not None:
                settling = True
                if switch.settle(closed, now):
                    self._deliver(Key(switch.action, Phase.DOWN if closed else Phase.UP))
        return settling

    def _claim_pins(self, now: float) -> None:
        """Claim the pins that are not yet claimed, and update the finding for the check-up."""
        if not self._pins:
            self.condition.good(N_("No buttons are set in config.yaml."))
            return
        if not self._switches:
            try:
                self._gpio = self._machine.gpio()
                self._gpio.setwarnings(False)
                self._gpio.setmode(self._gpio.BCM)
            except Exception as error:
                self.close()
                self._unusable(error)
                return
        refused = {}
        for action, pin in self._pins.items():
            if pin not in self._switches:
                try:
                    self._gpio.setup(pin, self._gpio.IN, pull_up_down=self._gpio.PUD_UP)
                    self._switches[pin] = _Switch(action, not self._gpio.input(pin), now)
                except Exception as error:
                    refused[pin] = error
        self._describe(refused, now)

    def _describe(self, refused: dict[int, Exception], now: float) -> None:
        stuck = [pin for pin, switch in self._switches.items() if switch.closed and now - switch.closed_since >= STUCK]
        if not self._switches:
            self.close()
            self._unusable(next(iter(refused.values())))
        elif refused:
            cure = N_("A sound board or another overlay may hold them. Choose other pins in config.yaml.")
            self.condition.bad(N_("These pins cannot be used: {pins}."), cure, pins=", ".join(map(str, refused)))
        elif stuck:
            cure = N_("Free the button, or check that it is wired to its normally open contact.")
            self.condition.bad(N_("Always pressed: pin {pins}."), cure, pins=", ".join(map(str, stuck)))
        else:
            self.condition.good(N_("Listening on pins {pins}."), pins=", ".join(map(str, self._pins.values())))

    def _unusable(self, error: Exception) -> None:
        """Note for the check-up why no pin can be read, and how to mend that."""
        chips = [f"dev/{name}" for name in self._machine.names("dev") if "gpiochip" in name]
        found = N_("The pins cannot be read: {error}.")
        if isinstance(error, ModuleNotFoundError) and not self._machine.is_pi():
            self.condition.good(N_("This is not a Raspberry Pi; the keyboard stands in for the buttons."))
        elif isinstance(error, ImportError):
            self.condition.bad(
                found,
                shell_cure(N_("Install the package {package}.")),
                error=error.msg,
                package="python3-rpi-lgpio",
            )
        elif not chips:
            self.condition.bad(N_("There is no GPIO chip."), N_("Buttons need a Raspberry Pi; touch works alone."))
        elif not any(self._machine.may_write(chip) for chip in chips):
            self.condition.bad(found, shell_cure(JOIN_GROUP), error=str(error), group="gpio")
        else:
            cure = N_("Stop any other program that uses them. A Pi 5 needs the package python3-rpi-lgpio.")
            self.condition.bad(found, shell_cure(cure), error=str(error))

    def close(self) -> None:
        for switch in self._switches.values():
            if switch.closed:
                self._deliver(Key(switch.action, Phase.CANCEL))
        self._switches = {}
        if self._gpio is not None:
            _release_pins(self._gpio)
            self._gpio = None


def _release_pins(gpio: Any) -> None:
    try:
        gpio.cleanup()
    except Exception:
        # Once the chip has gone, rpi-lgpio's cleanup fails before closing it, and would never open the next one.
        with suppress(Exception):
            chip = gpio._chip
            gpio._chip = None
            gpio.lgpio.gpiochip_close(chip)

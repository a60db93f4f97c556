"""Hands the Wi-Fi settings to the card's network service, says what has come of them, and lists networks."""

import json
from typing import NamedTuple

from kiosk.config import Config, WifiSettings
from kiosk.config.wifi import WifiNetwork, bytes_of, name_of, readable
from kiosk.hardware import card
from kiosk.hardware.findings import REWRITE_CARD, WIFI, Condition
from kiosk.hardware.machine import Machine, SystemRefused
from kiosk.i18n import N_

SERVICE = card.FOLDER.relative_to("/") / "network.sock"
LOOK_EVERY = 3.0
ASK_AGAIN = 60.0
TIME_TO_CONNECT = 60.0
_UNTIL_NUDGED = 86_400.0  # A day: there is nothing to do until the settings change.


def find_networks(country: str, machine: Machine) -> list[WifiNetwork]:
    """The networks in range, the strongest first. It takes seconds, and raises OSError or SystemRefused."""
    answer = card.ask_card(machine.root / SERVICE, json.dumps({"mode": "scan", "country": country}))
    outcome, _, rest = answer.partition(" ")
    if outcome != "ok":
        raise SystemRefused(rest)
    return [
        WifiNetwork(name_of(bytes.fromhex(heard["name"])), heard["signal"], heard["security"])
        for heard in json.loads(rest)
    ]


class _WifiRequest(NamedTuple):
    """What the card's network service is asked to set up."""

    wifi: WifiSettings
    port: int | None  # The only one that a hotspot's guests may reach.

    def line(self) -> str:
        name = bytes_of(self.wifi.name).decode(errors="surrogateescape")
        password = self.wifi.password and self.wifi.password.text
        return json.dumps(self.wifi._asdict() | {"name": name, "password": password, "port": self.port})


def _request_for(config: Config) -> _WifiRequest:
    has_guests = config.wifi.mode == "hotspot" and config.phones.enabled
    return _WifiRequest(config.wifi, config.phones.port if has_guests else None)


class Radio:
    """Keeps the card's Wi-Fi as the settings have it, and keeps the check-up's line about it."""

    def __init__(self, config: Config, machine: Machine) -> None:
        self.config = config  # Any thread may change it; the next step hands it on.
        self._request = _request_for(config)
        self._machine = machine
        self._accepted_at: float | None = None
        self.condition = Condition(WIFI)

    def step(self) -> float:
        """Pass changed settings to the card, and check on the radio. It may block for minutes."""
        if (wanted := _request_for(self.config)) != self._request:
            self._request = wanted
            self._accepted_at = None
        if not card.card_level():
            if self._request.wifi.mode != "off":
                found = N_("The wifi settings work only on the ready-made card.")
                self.condition.bad(found, N_("Set wifi.mode to off, and use the system's own settings."))
            else:
                self.condition.forget()
            return _UNTIL_NUDGED
        if self._accepted_at is None:
            try:
                answer = card.ask_card(self._machine.root / SERVICE, self._request.line())
            except OSError as error:
                found = N_("The card's network service does not answer: {error}.")
                self.condition.bad(found, REWRITE_CARD, error=error.strerror or str(error))
                return LOOK_EVERY
            if answer != "ok":
                cure = N_("Check Wi-Fi in Settings, then switch the box off and on.")
                self.condition.bad(N_("It cannot be set up: {error}."), cure, error=self._cause(answer))
                return ASK_AGAIN
            self._accepted_at = self._machine.clock()
        if self._request.wifi.mode == "off":
            self.condition.good(N_("Off. Only phones and the clock need it."))
            return _UNTIL_NUDGED
        self._describe(self._machine.clock() - self._accepted_at)
        return LOOK_EVERY

    def _cause(self, answer: str) -> str:
        """Return the reason in the service's refusal, with stars in place of the password."""
        cause = answer.removeprefix("failed ")
        password = self._request.wifi.password
        return (cause.replace(password.text, "***") if password else cause).rstrip(".")

    def _describe(self, waited: float) -> None:
        """Note whether the radio is really up. The service's "ok" says only that it will try."""
        radios = [name for name in self._machine.names("sys/class/net") if name.startswith("wl")]
        joining = self._request.wifi.mode == "join"
        name = readable(self._request.wifi.name)
        if any(self._machine.read(f"sys/class/net/{radio}/operstate") == "up" for radio in radios):
            self.condition.good(N_("Connected to {name}.") if joining else N_("The hotspot {name} is on."), name=name)
        elif waited < TIME_TO_CONNECT:
            self.condition.good(N_("Starting…"))
        elif not radios:
            self.condition.bad(N_("This computer has no Wi-Fi."), N_("Use a network cable, and set wifi.mode to off."))
        elif joining:
            cure = N_("Check its name and password in Settings, and that it is within reach.")
            self.condition.bad(N_("Not connected to {name}."), cure, name=name)
        else:
            cure = N_("Check Wi-Fi in Settings, then switch the box off and on.")
            self.condition.bad(N_("The hotspot {name} has not started."), cure, name=name)

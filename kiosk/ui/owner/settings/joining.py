"""The steps to the café's Wi-Fi: the country if it is unknown, a network, and its password.

Nothing changes until the last step, so the owner may turn back at any of them.
"""

from collections.abc import Callable
from functools import partial

from kiosk.config.keys import checked
from kiosk.config.region import zones
from kiosk.config.wifi import WifiNetwork, readable
from kiosk.i18n import N_
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GOLD, LABEL
from kiosk.ui.owner.settings.network_list import NetworkList
from kiosk.ui.owner.settings.setting_entry import SettingEntry
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import ABOVE_THE_KEYS


def known_country(parts: Parts) -> str | None:
    """The radio's country: as it was set, or else that of the time zone."""
    country: str | None = parts.settings["wifi.country"] or zones().get(parts.settings["time_zone"])
    return country


def choose_network(host: Host) -> None:
    if country := known_country(host.parts):
        _list_networks(host, country)
    else:
        host.push(_CountryEntry(host, "wifi.country", "", partial(_list_networks, host)))


def _list_networks(host: Host, typed_country: str) -> None:
    country = str(checked("wifi.country", typed_country))
    joining = _Joining(host, country)
    host.push(NetworkList(host, country, joining.pick, joining.type_name))


class _Joining:
    """What follows a choice in the list of networks."""

    def __init__(self, host: Host, country: str) -> None:
        self._host = host
        self._country = country

    def pick(self, network: WifiNetwork) -> None:
        if network.security == "open":
            self._join(network.name, None)
        else:
            self._ask_for_password(network.name, needed=True)

    def type_name(self) -> None:
        then = partial(self._ask_for_password, needed=False)
        self._host.push(SettingEntry(self._host, "wifi.name", "", then))

    def _ask_for_password(self, name: str, needed: bool) -> None:
        self._host.push(_PasswordEntry(self._host, name, needed, partial(self._join, name)))

    def _join(self, name: str, password: str | None) -> None:
        self._host.pop()
        self._host.configure(
            {"wifi.mode": "join", "wifi.name": name, "wifi.password": password, "wifi.country": self._country}
        )
        self._host.cue("tap")


class _CountryEntry(SettingEntry):
    def objection(self) -> str:
        return super().objection() if len(self.text) == self.longest else self.advice()


class _PasswordEntry(SettingEntry):
    def __init__(self, host: Host, name: str, needed: bool, done: Callable[[str], object]) -> None:
        """It starts with the present password only for the network that it belongs to."""
        wifi = host.parts.config.wifi
        known = wifi.password if wifi.name == name else None
        super().__init__(host, "wifi.password", known.text if known else "", done)
        self._name = name
        self._needed = needed

    def advice(self) -> str:
        if self._needed or self.text:
            return super().advice()
        return N_("Leave it empty if the network has no password")

    def objection(self) -> str:
        objection = super().objection()
        if not objection and self._needed and checked("wifi.password", self.text) is None:
            return self.advice()
        return objection

    def draw_page(self, page: Page) -> None:
        super().draw_page(page)
        page.text(readable(self._name), ABOVE_THE_KEYS, LABEL.but(GOLD))

"""The steps to the café's Wi-Fi: the country if it is unknown, a network, and its password.

Nothing changes until the last step, so the owner may turn back at any of them.
"""

from collections.abc import Callable
from functools import partial

from kiosk.config.keys import checked
from kiosk.config.wifi import WifiNetwork, readable
from kiosk.i18n import N_, _
from kiosk.session.owner_changes import known_country
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY, CREAM, GLASS, GOLD, HEADING, LABEL, MUTED, SMALL, Finish
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.settings.editors import SettingEntry
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import ABOVE_THE_KEYS

_LIST = Area(16, 62, 768, 348)
_ROWS = _LIST.rows(6, 5)
_AGAIN = FOOT._replace(w=230)
_PAGER = FOOT._replace(x=_AGAIN.right + 50, w=208)
_TYPE = FOOT._replace(x=FOOT.right - 230, w=230)
_BARS_FROM = (0, 30, 55, 75)  # The signal above which each bar is lit.
_LIT = Finish((*GOLD, 255), 2)
_UNLIT = Finish((*CREAM, 50), 2)


class NetworkList(OwnerScreen):
    """The list of networks in range, strongest first. It stays under the screens that `pick` and `type_name` open."""

    _looking: bool

    def __init__(
        self, host: Host, country: str, pick: Callable[[WifiNetwork], object], type_name: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._country = country
        self._pick = pick
        self._type_name = type_name
        self._look()

    def update(self) -> None:
        if self._looking and self._search.done():
            self._looking = False
            self.host.guard()  # The rows must not appear under a finger that is on its way down.
        if self._looking:
            self.stay_open()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _("Choose a network"), self.back, default=True)
        if self._looking:
            _draw_notice(page, _("Looking for networks…"), _("This takes a few seconds."))
        elif self._search.exception():
            _draw_notice(page, _("The box could not look for networks"), _("Look again, or type the network's name."))
        elif networks := self._search.result():
            self._list.draw(page, networks, self._draw_network)
        else:
            advice = _("Check that the router is on and near enough. If its network is hidden, type its name.")
            _draw_notice(page, _("No networks are in range"), advice)
        button(page, "again", _AGAIN, _("Look again"), None if self._looking else self._look, icon="restart")
        button(page, "type", _TYPE, _("Type a name"), self._type_name, icon="pencil")

    def _look(self) -> None:
        self._search = self.parts.machine.find_networks(self._country)
        self._looking = True
        self._list = PagedList(_ROWS, _PAGER)

    def _draw_network(self, page: Page, listed: ListRow[WifiNetwork]) -> None:
        network = listed.item
        row = listed.box
        remark = Area(row.right - 216, row.y + 4, 200, row.h - 8)
        if network.security == "unsupported":
            page.panel(row, GLASS)
            page.text(_("Cannot be joined: needs WPA2 Personal"), remark, SMALL, "right")
        else:
            button(page, f"network-{listed.number}", row, "", partial(self._pick, network))
        if network.security == "open":
            page.text(_("No password"), remark, SMALL, "right")
        elif network.security == "password":
            page.icon("lock", (row.right - 28, row.centre[1]), 22, CREAM)
        _draw_signal(page, row, network.signal)
        name = Area(row.x + 66, row.centre[1] - 15, remark.x - row.x - 74, 30)
        colour = MUTED if network.security == "unsupported" else CREAM
        page.text(readable(network.name), name, LABEL.but(colour), "left")


def _draw_signal(page: Page, row: Area, signal: int) -> None:
    for index, least in enumerate(_BARS_FROM):
        height = 8 + 6 * index
        bar = Area(row.x + 16 + 9 * index, row.centre[1] + 13 - height, 6, height)
        page.panel(bar, _LIT if signal > least else _UNLIT)


def _draw_notice(page: Page, title: str, words: str) -> None:
    page.panel(_LIST, GLASS)
    page.text(title, Area(60, 176, 680, 36), HEADING)
    page.text(words, Area(110, 224, 580, 120), BODY, top=True)


def choose_network(host: Host) -> None:
    """Open the list of networks, after asking for the country if that is unknown."""
    if country := known_country(host.parts.settings):
        _list_networks(host, country)
    else:
        host.push(_CountryEntry(host, "wifi.country", "", partial(_list_networks, host)))


def _list_networks(host: Host, typed_country: str) -> None:
    country = str(checked("wifi.country", typed_country))
    joining = _Joining(host, country)
    host.push(NetworkList(host, country, joining.pick, joining.type_name))


def ask_for_password(host: Host, done: Callable[[str], object]) -> None:
    """Ask for the password of the network that is chosen already. An empty one says that it is open."""
    host.push(_PasswordEntry(host, host.parts.settings["wifi.name"], needed=False, done=done))


class _Joining:
    """The steps after a network is chosen: its password, and then the change of settings."""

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
    """The keyboard for the country, which may not be left empty here."""

    def objection(self) -> str:
        return super().objection() if len(self.text) == self.longest else self.advice()


class _PasswordEntry(SettingEntry):
    """The keyboard for a network's password. It starts with the present one only if that is this network's."""

    def __init__(self, host: Host, name: str, needed: bool, done: Callable[[str], object]) -> None:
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

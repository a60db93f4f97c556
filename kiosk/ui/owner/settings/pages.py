"""The owner's Settings: a page for each group of the keys that `kiosk.config.model` describes."""

from functools import partial
from typing import NamedTuple

from kiosk.config.keys import SETTINGS
from kiosk.config.wifi import missing_key
from kiosk.i18n import N_, _
from kiosk.session.troubles import about_the_clock
from kiosk.storage import clock_is_trusted
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import PagedList
from kiosk.ui.kit.theme import SMALL
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.settings.rotation import configure_trying_rotation
from kiosk.ui.owner.settings.setting import draw_setting
from kiosk.ui.owner.tiles import MenuEntry, MenuPage
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host


class SettingsGroup(NamedTuple):
    """How a page of settings appears in the menu."""

    icon: str
    title: str
    remark: str


GROUPS = {
    "cafe": SettingsGroup("home", N_("The café"), N_("Name, language, time zone")),
    "screen": SettingsGroup("sun", N_("Screen"), N_("Brightness, and which way up")),
    "game": SettingsGroup("cards", N_("The game"), N_("Pace and house rules")),
    "look": SettingsGroup("palette", N_("Cards and table"), N_("What new guests see")),
    "sound": SettingsGroup("sound", N_("Sound"), N_("Volume and quiet hours")),
    "idle": SettingsGroup("clock", N_("When left alone"), N_("How soon it dims and sleeps")),
    "guests": SettingsGroup("lock", N_("Guests and the PIN"), N_("Who may do what")),
    "phones": SettingsGroup("phone", N_("Phones and Wi-Fi"), N_("Cards on guests' own phones")),
}
CANNOT_SAVE = N_("The box cannot save just now. Changes last until it is switched off.")
_ROWS = Area(16, 62, 768, 350).rows(5, 5)
_NOTE = Area(24, 415, 570, 62)
_PAGER = Area(390, 420, 200, 52)
_RESET = Area(604, 420, 180, 52)


def open_settings(host: Host) -> MenuPage:
    entries = [MenuEntry(group, *about, partial(SettingsPage, group=group)) for group, about in GROUPS.items()]
    return MenuPage(host, N_("Settings"), entries)


class SettingsPage(OwnerScreen):
    """The page of one group of settings, with a row for each."""

    def __init__(self, host: Host, group: str) -> None:
        super().__init__(host)
        self._group = group
        self._keys = [key for key, about in SETTINGS.items() if about.group == group]
        self._list = PagedList(_ROWS, _PAGER)

    def draw_page(self, page: Page) -> None:
        header(page, _(GROUPS[self._group].title), self.back, default=True)
        on_card = self.parts.updater is not None
        keys = [key for key in self._keys if SETTINGS[key].form and (on_card or not key.startswith("wifi."))]
        for row in self._list.rows(keys):
            draw_setting(page, row.box, self.host, row.item)
        if self._list.page_count(keys) > 1:
            note = _NOTE._replace(w=_PAGER.x - _NOTE.x)
        else:
            note = _NOTE._replace(y=_ROWS[len(keys) - 1].bottom + 3)
        page.text(self._note(), note, SMALL, "left")
        self._list.draw_pager(page, keys)
        if self._changed:
            button(page, "reset", _RESET, _("Reset"), self._ask_to_reset, icon="restart")
        if self._group == "phones":
            page.wake_at(page.now + 1)  # A change in the Wi-Fi's state does not wake the loop, so look each second.

    @property
    def _changed(self) -> list[str]:
        return [key for key in self._keys if key in self.parts.settings.changed]

    def _note(self) -> str:
        parts = self.parts
        if not parts.store.health.saving or (self._group == "phones" and parts.settings.wifi_file.has_failed):
            return _(CANNOT_SAVE)
        if self._group == "phones":
            return _about_the_network(parts)
        if self._group == "sound" and parts.config.sound.quiet_from is not None and not clock_is_trusted():
            return about_the_clock(trusted=False)
        if self._group in ("game", "look"):
            return _("Guests start with these, and may choose otherwise.")
        return _("Each time counts from the step above it.") if self._group == "idle" else ""

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            configure_trying_rotation(self.host, {key: self.parts.settings.in_file[key] for key in self._changed})

        body = N_("They will be as in the file config.yaml again, as before they were changed here.")
        self.ask(N_("Reset this page's settings?"), body, N_("Reset"), reset, for_good=True)


def _about_the_network(parts: Parts) -> str:
    problem = parts.phones and parts.phones.problem
    if parts.updater is None:
        return problem or _("Wi-Fi is set in this computer's own settings. Only a box made from the card has it here.")
    if key := missing_key({key: parts.settings[key] for key in SETTINGS}):
        return _("Wi-Fi stays off until “{setting}” is filled in.").format(setting=_(SETTINGS[key].title))
    if parts.settings.awaits_wifi_password:
        return _("Wi-Fi stays off until you touch “Password”. For an open network, leave it empty.")
    radio = next((finding for finding in parts.machine.findings() if finding.device == _("Wi-Fi")), None)
    if radio and parts.config.wifi.mode != "off" and not (radio.ok and problem):
        return f"{radio.found} {radio.cure}".strip()
    return problem or ""

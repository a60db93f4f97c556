"""The screens on which a setting gets its value: a choice of values, a keyboard, and the lists of time zones."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

from kiosk.config.keys import SETTINGS, checked
from kiosk.config.mistakes import Phrase
from kiosk.config.model import ZONE
from kiosk.config.region import zones
from kiosk.i18n import N_, _
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY, CHOSEN, PLAIN
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.pointer import move_by_a_row
from kiosk.ui.screen import Host
from kiosk.ui.screens.text_entry import TextEntry

_HINT = Area(16, 58, 768, 34)
_AREA = Area(16, 98, 768, 372)
_TALLEST = 96
_GAP = 6
_TIME_ZONE = "time_zone"
# The system knows cities only in English. These, one for each of Russia's hours, are translated.
_RUSSIA = (
    *(f"Europe/{city}" for city in (N_("Kaliningrad"), N_("Moscow"), N_("Samara"))),
    *(
        f"Asia/{city}"
        for city in (N_("Yekaterinburg"), N_("Omsk"), N_("Novosibirsk"), N_("Krasnoyarsk"), N_("Irkutsk"))
    ),
    *(f"Asia/{city}" for city in (N_("Yakutsk"), N_("Vladivostok"), N_("Magadan"), N_("Kamchatka"))),
)
_REGIONS = (N_("Russia"), N_("Europe"), N_("Asia"), N_("Africa"), N_("America"), N_("Australia"))
_ELSEWHERE = N_("Islands and poles")


class SettingEntry(OwnerScreen, TextEntry):
    """The keyboard for a setting whose value is text. It gives `done` only a text that the setting allows."""

    def __init__(self, host: Host, key: str, text: str, done: Callable[[str], object]) -> None:
        super().__init__(host, text, done)
        about = SETTINGS[key]
        assert about.form, f"{key} is not for the screen"
        self._key = key
        self.prompt = about.title
        self.longest = about.form.longest
        if key == "wifi.country":
            self.when_full = self.advice()
        if key in ("wifi.password", "wifi.country"):
            self.alphabets = ("en", "signs", "symbols")

    def advice(self) -> str:
        return SETTINGS[self._key].hint

    def objection(self) -> str:
        try:
            checked(self._key, self.text)
        except ValueError:
            return self.advice()
        return super().objection()

    def capital_is_due(self) -> bool:
        return self._key == "wifi.country" or (self._key == "cafe.name" and not self.text)

    def menu(self) -> None:
        TextEntry.menu(self)


class Picker(OwnerScreen):
    """A page of values to choose from. It closes, and gives `done` the value. Its buttons' ids are `pick-VALUE`."""

    def __init__(
        self,
        host: Host,
        title: str,
        hint: str,
        labelled: Sequence[tuple[Any, Phrase]],
        chosen: object,
        done: Callable[[Any], object],
        columns: int,
    ) -> None:
        super().__init__(host)
        self._title = title
        self._hint = hint
        self._labelled = labelled
        self._chosen = chosen
        self._done = done
        self._cells = [cell for row in _rows(ceil(len(labelled) / columns)) for cell in row.columns(columns, _GAP)]
        self._list = PagedList(self._cells, FOOT.inset(240, 0))
        values = [value for value, _label in labelled]
        if chosen in values:
            self._list.turn_to_item(values.index(chosen))

    def draw_page(self, page: Page) -> None:
        header(page, _(self._title), self.back)
        page.text(_(self._hint), _HINT, BODY)
        self._list.draw(page, self._labelled, self._draw_value)

    def _draw_value(self, page: Page, row: ListRow[tuple[Any, Phrase]]) -> None:
        value, label = row.item
        cell = row.box
        if value is None and row.number == len(self._labelled) - 1 and cell.y == self._cells[-1].y:
            cell = cell._replace(w=_AREA.right - cell.x)  # The label for None is long, so it gets the rest of its row.
        chosen = value == self._chosen
        look = CHOSEN if chosen else PLAIN
        button(page, f"pick-{value}", cell, label.say(_), partial(self._pick, value), look=look, default=chosen)

    def menu(self) -> None:
        """Make the Menu button move the focus down a row."""
        move_by_a_row(self.host.page.controls, self, 1)

    def _pick(self, value: object) -> None:
        self.host.pop()
        self._done(value)


def _rows(needed: int) -> list[Area]:
    """Return the places of a picker's rows. More than seven are shown five at a time, above a pager."""
    if needed > 7:
        return _AREA._replace(h=FOOT.y - 10 - _AREA.y).rows(5, _GAP)
    height = min(_AREA.h, needed * (_TALLEST + _GAP))
    return _AREA._replace(y=_AREA.y + (_AREA.h - height) / 3, h=height).rows(needed, _GAP)


def choose_zone(host: Host) -> None:
    """Have the owner choose the time zone: a part of the world, and then a city in it."""
    about = SETTINGS[_TIME_ZONE]
    zone = host.parts.settings[_TIME_ZONE]
    regions = [(region, Phrase(region)) for region in (*_REGIONS, _ELSEWHERE) if _cities(region)]
    chosen = next((region for region, _label in regions if zone in _cities(region)), None)
    host.push(Picker(host, about.title, about.hint, regions, chosen, partial(_choose_city, host), columns=3))


def _choose_city(host: Host, region: str) -> None:
    cities = [(zone, ZONE.label(zone)) for zone in _cities(region)]
    hint = N_("Choose a city whose clocks show the same time as yours")
    chosen = host.parts.settings[_TIME_ZONE]
    host.push(Picker(host, region, hint, cities, chosen, lambda zone: host.configure({_TIME_ZONE: zone}), columns=4))


def _cities(region: str) -> list[str]:
    if region == "Russia":
        return [zone for zone in _RUSSIA if zone in zones()]
    found = [zone for zone in zones() if _region_of(zone) == region]
    return sorted(found, key=lambda zone: zone.rpartition("/")[2])


def _region_of(zone: str) -> str:
    region = zone.partition("/")[0]
    return region if region in _REGIONS else _ELSEWHERE

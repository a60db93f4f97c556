"""One setting: its row on a page, and the screen that changes it. Both follow the key's description."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from kiosk.config import Password
from kiosk.config.keys import SETTINGS
from kiosk.config.looks import BUILT_IN
from kiosk.config.model import Form
from kiosk.i18n import _
from kiosk.pictures.catalog import Choice
from kiosk.session.owner_changes import going_with
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import CREAM, GLASS, GOLD, HEADING, INK, LABEL, PLAIN, SMALL, Finish
from kiosk.ui.kit.widgets import button
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.owner.settings.editors import Picker, SettingEntry, choose_zone
from kiosk.ui.owner.settings.joining import ask_for_password, choose_network
from kiosk.ui.owner.settings.rotation import configure_trying_rotation
from kiosk.ui.screen import Host
from kiosk.ui.screens.looks import LooksScreen

_VALUE_WIDTH = 310
_TRACK = {True: Finish((*GOLD, 255), 17), False: Finish((*CREAM, 30), 17, (*CREAM, 150), 1.5)}
_KNOB = {True: Finish((*INK, 255), 13), False: Finish((*CREAM, 255), 13)}


def draw_setting(page: Page, row: Area, host: Host, key: str) -> None:
    """Draw a setting's row. Its control's id is `set-KEY`, or `less-KEY` and `more-KEY` for steps."""
    about = SETTINGS[key]
    form = _form(key)
    value = host.parts.settings[key]
    id = f"set-{key}"
    finish = PLAIN.pressed if page.pressed == id else PLAIN.finish
    page.panel(row, GLASS if form.style == "steps" else finish)
    words = Area(row.x + 16, row.centre[1] - 26, row.w - _VALUE_WIDTH - 32, 28)
    page.text(_(about.title), words, LABEL, "left")
    page.text(_(about.hint), words._replace(y=words.bottom, h=24), SMALL, "left")
    right = Area(row.right - _VALUE_WIDTH - 6, row.y + 6, _VALUE_WIDTH, row.h - 12)
    if form.style == "steps":
        _draw_steps(page, right._replace(x=right.right - 230, w=230), host, key)
        return
    if form.style == "switch":
        track = Area.around((right.right - 44, right.centre[1]), 64, 34)
        page.text(
            label_of(page, key, value), right._replace(w=right.w - 88), LABEL.but(GOLD if value else CREAM), "right"
        )
        page.panel(track, _TRACK[value])
        page.panel(Area.around((track.centre[0] + (15 if value else -15), track.centre[1]), 26, 26), _KNOB[value])
    else:
        page.text(label_of(page, key, value), right._replace(w=right.w - 40), LABEL.but(GOLD), "right")
        page.icon("next", (right.right - 20, right.centre[1]), 20, CREAM)
    page.control(Control(id, row, partial(edit, host, key)))


def edit(host: Host, key: str) -> None:
    """Flip a switch, or open the screen that changes this setting. That screen makes the change and closes itself."""
    about = SETTINGS[key]
    form = _form(key)
    value = host.parts.settings[key]
    if form.style == "switch":
        _change(host, key, not value)
        host.guard()
    elif key == "wifi.name" and host.parts.settings["wifi.mode"] != "hotspot":
        choose_network(host)
    elif key == "wifi.password" and host.parts.config.wifi.mode == "join":
        ask_for_password(host, partial(_change, host, key))
    elif form.style == "text":
        text = value.text if isinstance(value, Password) else value or ""
        host.push(SettingEntry(host, key, text, partial(_change, host, key)))
    elif form.style == "look":
        # Show the owner's own deck, back and table, and not those that the last guests chose.
        host.configure({kind: host.parts.settings[kind] for kind in BUILT_IN})
        host.push(_DefaultLooks(host, key))
    elif form.style == "zone":
        choose_zone(host)
    elif form.style == "pin":
        host.push(PinEntry(host, lambda: host.toast(_("The PIN is changed.")), renew=True))
    else:
        labelled = [(offer, form.label(offer)) for offer in form.offers]
        columns = _columns_for(len(labelled))
        host.push(Picker(host, about.title, about.hint, labelled, value, partial(_pick, host, key), columns))


def _columns_for(count: int) -> int:
    if count < 4:
        return count
    if count == 4:
        return 2
    return 4 if count <= 24 else 8


def _form(key: str) -> Form:
    form = SETTINGS[key].form
    assert form, f"{key} is not for the screen"
    return form


def label_of(page: Page, key: str, value: Any) -> str:
    """Return a setting's value as its row shows it."""
    form = _form(key)
    if form.style == "pin":
        return _("Change it")
    if form.style == "switch":
        return _("On") if value else _("Off")
    if form.style == "look":
        looks = _looks(page, key)
        return next((look.title for look in looks if look.id == value), looks[0].title)
    label = form.label(value).say(_)
    while page.width_of(label, LABEL.but(size=16)) > _VALUE_WIDTH - 44:
        label = label[:-2] + "…"
    return label


def _looks(page: Page, key: str) -> Sequence[Choice]:
    if key == "deck":
        return page.art.decks(page.look.language)
    return page.art.backs() if key == "back" else page.art.tables()


def _draw_steps(page: Page, box: Area, host: Host, key: str) -> None:
    form = _form(key)
    value = host.parts.settings[key]
    lower = max((step for step in form.offers if step < value), default=value)
    higher = min((step for step in form.offers if step > value), default=value)
    end = box._replace(w=68)
    button(page, f"less-{key}", end, "", partial(_change, host, key, lower), icon="minus")
    page.text(form.label(value).say(_), box.inset(end.w, 0), HEADING.but(GOLD))
    button(page, f"more-{key}", end.moved(box.w - end.w, 0), "", partial(_change, host, key, higher), icon="plus")


def _pick(host: Host, key: str, value: Any) -> None:
    """Apply a picked value. Joining a network first opens their list, unless it is the one that config.yaml names."""
    settings = host.parts.settings
    back_to_the_file = settings.in_file[key] == value and settings[key] != value
    if key == "wifi.mode" and value == "join" and not back_to_the_file:
        choose_network(host)
    else:
        _change(host, key, value)


def _change(host: Host, key: str, value: Any) -> None:
    """Set a key, together with any others that must change with it."""
    others = going_with(host.parts.settings, key, value, host.parts.random)
    configure_trying_rotation(host, {**others, key: value})
    host.cue("tap")


class _DefaultLooks(OwnerScreen, LooksScreen):
    """The guests' screen of decks, backs and tables, on which the owner chooses what new guests start with."""

    def keep(self, kind: str, id: str) -> None:
        self.host.configure({kind: id})

"""What the owner is told after a restore: what came, and what a backup cannot bring."""

from collections.abc import Callable
from functools import partial

from kiosk.i18n import _
from kiosk.session.settings import lacks_wifi_password, left_to_the_file
from kiosk.session.troubles import how_many_missing
from kiosk.storage import Backup
from kiosk.ui.owner import pin
from kiosk.ui.owner.gate import Gate
from kiosk.ui.owner.settings import clock
from kiosk.ui.owner.settings.setting import edit
from kiosk.ui.owner.stick.screen import Row
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host


def contents_of(backup: Backup) -> str:
    counts = [_("Games: {count}").format(count=backup.games or 0), how_many_missing(backup.missing)]
    if backup.settings is not None:
        counts.append(_("Pictures: {count}").format(count=backup.pictures))
    if backup.pictures_left_out:
        counts.append(_("Unreadable pictures left out: {count}").format(count=backup.pictures_left_out))
    return " · ".join(filter(None, counts))


def after_restoring(host: Host, backup: Backup) -> list[Row]:
    return [Row("check", _("You can take the stick out."), contents_of(backup)), *_left_to_do(host, backup)]


def _left_to_do(host: Host, backup: Backup) -> list[Row]:
    parts = host.parts
    rows = []
    if pin.is_due(parts):
        choose = partial(choose_pin, host, lambda: None)
        rows.append(Row("lock", _("Choose a PIN"), _("A backup holds none, and the games wait for it."), choose))
    if lacks_wifi_password(parts.config):
        words = _("A backup does not hold it. The network is {name}.").format(name=parts.config.wifi.name)
        rows.append(Row("globe", _("Type the Wi-Fi password"), words, partial(edit, host, "wifi.password")))
    if not parts.clock.source():
        words = _("Without it, games get no dates and quiet hours do not work.")
        rows.append(Row("clock", _("Set the clock"), words, lambda: host.push(clock.DateAndTime(host))))
    rows += about_restarting(parts)
    if backup.settings is None:
        words = _("This backup is from an older version, and holds neither pictures nor what config.yaml said.")
        rows.append(Row("sliders", _("Check your settings and pictures"), words))
    elif lines := left_to_the_file(backup.settings, parts.config):
        rows.append(Row("wrench", _("If this box is wired the same way, put these in config.yaml"), lines))
    return rows


def about_restarting(parts: Parts) -> list[Row]:
    words = _("The buttons' pins, the sound card and the screen's driver change at the next start.")
    return [Row("restart", _("Restart the box"), words)] if parts.settings.wiring_awaits_a_start else []


def choose_pin(host: Host, then: Callable[[], None]) -> None:
    host.push(Gate(host, then, renew=True))

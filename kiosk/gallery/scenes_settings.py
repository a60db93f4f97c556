"""The owner's Settings."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any

from kiosk.config.wifi import WifiNetwork, name_of
from kiosk.gallery.harness import Harness, Scene
from kiosk.gallery.scenes_owner import menu
from kiosk.gallery.scenes_update import on_a_card
from kiosk.ui.owner.settings.pages import GROUPS

_JOINED = {"wifi.mode": "join", "wifi.name": "Ш" * 16, "wifi.password": "tea and jam", "phones.enabled": True}
_IN_RANGE = (
    WifiNetwork("Anna’s iPhone", 94, "password"),
    WifiNetwork("Кафе «Пуля» № 1", 71, "password"),
    WifiNetwork("Straßencafé ☕", 60, "open"),
    WifiNetwork("W" * 32, 48, "unsupported"),
    WifiNetwork(name_of("Café".encode("latin-1")), 35, "password"),
    WifiNetwork("Ш" * 16, 22, "open"),
    WifiNetwork("Upstairs", 9, "password"),
)


def _settings(*ids: str, values: Mapping[str, Any] | None = None, card: bool = False) -> Scene:
    def prepare(harness: Harness) -> None:
        harness.host.configure(values or {})
        if card:
            on_a_card(harness)

    return menu("settings", *ids, before=prepare)


def _networks(*ids: str, found: Sequence[WifiNetwork] | OSError | None = _IN_RANGE) -> Scene:
    """With None, the search has not ended."""

    def prepare(harness: Harness) -> None:
        harness.host.configure({"wifi.country": "GB"})
        on_a_card(harness)
        harness.machine.networks = Future()
        if isinstance(found, OSError):
            harness.machine.networks.set_exception(found)
        elif found is not None:
            harness.machine.networks.set_result(list(found))

    return menu("settings", "phones", "set-wifi.name", *ids, before=prepare)


SCENES: dict[str, Scene] = {
    "settings": _settings(),
    **{f"settings-{group}": _settings(group) for group in GROUPS},
    "settings-cafe-named": _settings("cafe", values={"cafe.name": "Ш" * 40, "time_zone": "Europe/Moscow"}),
    "settings-cafe-typing": _settings("cafe", "set-cafe.name"),
    "settings-zone": _settings("cafe", "set-time_zone"),
    "settings-zone-russia": _settings("cafe", "set-time_zone", "pick-Russia"),
    "settings-zone-europe": _settings("cafe", "set-time_zone", "pick-Europe", values={"time_zone": "Europe/London"}),
    "settings-rotation": _settings("screen", "set-display.rotation"),
    "settings-rotation-ask": _settings("screen", "set-display.rotation", "pick-180"),
    "settings-quiet": _settings("sound", "set-sound.quiet_from"),
    "settings-quiet-set": _settings("sound", "set-sound.quiet_from", "pick-1350"),
    "settings-idle-time": _settings("idle", "set-idle.dark"),
    "settings-reset": _settings("game", "set-rules.hook", "reset"),
    "settings-wifi": _settings("phones", values=_JOINED, card=True),
    "settings-wifi-mode": _settings("phones", "set-wifi.mode", card=True),
    "settings-wifi-country": _settings("phones", "set-wifi.mode", "pick-join", card=True),
    "settings-wifi-networks": _networks(),
    "settings-wifi-looking": _networks(found=None),
    "settings-wifi-no-networks": _networks(found=()),
    "settings-wifi-cannot-look": _networks(found=OSError()),
    "settings-wifi-password": _networks("network-1"),
    "settings-wifi-hidden": _networks("type", "alphabet-en", "key-a", "done"),
    "settings-wifi-short": _settings("phones", "set-wifi.password", "key-a", "done", card=True),
}

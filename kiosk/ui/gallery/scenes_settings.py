"""The owner's Settings."""

from collections.abc import Mapping
from typing import Any

from kiosk.ui.gallery.scenes_owner import menu
from kiosk.ui.gallery.scenes_update import on_a_card
from kiosk.ui.gallery.studio import Scene, Studio
from kiosk.ui.owner.settings import GROUPS

_JOINED = {"wifi.mode": "join", "wifi.name": "Ш" * 16, "wifi.password": "tea and jam", "phones.enabled": True}


def _settings(*ids: str, values: Mapping[str, Any] | None = None, card: bool = False) -> Scene:
    def prepare(studio: Studio) -> None:
        studio.stage.configure(values or {})
        if card:
            on_a_card(studio)

    return menu("settings", *ids, before=prepare)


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
    "settings-wifi-short": _settings("phones", "set-wifi.password", "key-a", "done", card=True),
}

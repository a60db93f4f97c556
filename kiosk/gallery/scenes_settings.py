"""Scenes of the owner's Settings, the box's first start, its clock, and the café's name and logo."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import Any

from kiosk.config.wifi import WifiNetwork, name_of
from kiosk.gallery import scenes_paper
from kiosk.gallery.harness import Harness, Scene, opening, steps, unlogged
from kiosk.gallery.scenes_owner import first_visit, menu
from kiosk.gallery.scenes_records import fill
from kiosk.gallery.scenes_stick import on_a_card
from kiosk.i18n import _
from kiosk.resources import resource
from kiosk.storage.clock import TimeSource
from kiosk.ui import routes
from kiosk.ui.art import Art
from kiosk.ui.owner.settings.pages import GROUPS

_MORNING = ("digit-9", "digit-1", "digit-5")
_NAME = "The Hedgehog"
_LONG_NAME = "Кофейня «Шесть шишек» на Большой Широкой"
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


class _ArtWithLogo(Art):
    def logo_file(self) -> Path:
        return resource("assets/portraits/steady-1.webp")


@cache
def _art_with_logo() -> Art:
    return _ArtWithLogo((), None, None)


def in_a_cafe(name: str | None, scene: Scene) -> Scene:
    """Make the scene take place in a café that has this name and a logo."""

    def staged(harness: Harness) -> None:
        harness.host.configure({"cafe.name": name})
        harness.replace_parts(art=_art_with_logo())
        scene(harness)

    return staged


def _attract(harness: Harness, poster: int = 0) -> None:
    fill(harness, games=6)
    harness.host.open(routes.Attract())
    harness.wait(1 + 6 * poster)


def _attract_late_in_a_deal(harness: Harness) -> None:
    harness.host.open(routes.Attract())
    harness.wait(7)
    harness.until(lambda: any(words.text == _("Up&Down") for words in harness.host.page.words), step=2)


def _welcome_done(harness: Harness) -> None:
    harness.machine.time_source = TimeSource.OWNER
    first_visit(harness, "2580", "2580")


def _clock_kept_by(source: TimeSource) -> Scene:
    return menu("clock", before=lambda harness: setattr(harness.machine, "time_source", source))


def _refusing(harness: Harness) -> None:
    def refuse(seconds: float) -> None:
        raise OSError("the battery clock cannot be written")

    harness.replace_parts(clock=harness.host.parts.clock._replace(set=refuse))


def _clock_refused(harness: Harness) -> None:
    with unlogged():
        menu("clock", "day-later", *_MORNING, "enter", before=_refusing)(harness)


def _settings(*ids: str, values: Mapping[str, Any] | None = None, card: bool = False) -> Scene:
    def prepare(harness: Harness) -> None:
        harness.host.configure(values or {})
        if card:
            on_a_card(harness)

    return menu("settings", *ids, before=prepare)


def _networks(*ids: str, found: Sequence[WifiNetwork] | OSError | None = _IN_RANGE) -> Scene:
    """Make a scene of the list of networks. If `found` is None, the search has not ended."""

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
    "welcome": opening(routes.Welcome()),
    "welcome-done": in_a_cafe(_LONG_NAME, _welcome_done),
    "cafe-home": in_a_cafe(_NAME, steps()),
    "cafe-attract": in_a_cafe(_LONG_NAME, _attract),
    "cafe-attract-leaderboard": in_a_cafe(_NAME, partial(_attract, poster=1)),
    "cafe-attract-table": in_a_cafe(_LONG_NAME, _attract_late_in_a_deal),
    "cafe-sheet": in_a_cafe(_LONG_NAME, scenes_paper.SCENES["sheet"]),
    "cafe-result": in_a_cafe(_NAME, scenes_paper.SCENES["result-shared"]),
    "cafe-result-all-level": in_a_cafe(_NAME, scenes_paper.SCENES["result-all-level"]),
    "owner-clock": menu("clock"),
    "owner-clock-earlier": menu("clock", *_MORNING),
    "owner-clock-set": _clock_kept_by(TimeSource.OWNER),
    "owner-clock-network": _clock_kept_by(TimeSource.NETWORK),
    "owner-clock-refused": _clock_refused,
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

"""Wires the parts together and runs the loop.

The first picture waits only for what it shows. The mixer and the other screens are imported straight after it, and the
phones when they are switched on.
"""

import gc
import logging
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from kiosk.bots.thinker import Thinker
from kiosk.config import Config, Loaded, cache_folder, use_time_zone
from kiosk.config.places import picture_folders
from kiosk.hardware import crashes
from kiosk.hardware.card import card_level, erase_boot_files, find_updater
from kiosk.hardware.device import Device
from kiosk.hardware.start import import_mixer
from kiosk.hardware.system import set_time
from kiosk.i18n import _
from kiosk.league.counting import League
from kiosk.session.choices import Choices
from kiosk.session.owner_changes import change_zone
from kiosk.session.troubles import TroubleReport
from kiosk.storage import Store
from kiosk.storage.clock import WallClock
from kiosk.text.names import faces
from kiosk.ui import routes
from kiosk.ui.art import Art
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host
from kiosk.ui.screens.home import HomeScreen
from kiosk.ui.shell import Router, Shell

if TYPE_CHECKING:
    from kiosk.web.link import PhoneAppearance, PhoneLink

log = logging.getLogger(__name__)

FRAME = 1 / 60  # The shortest time between two steps that no input causes, in seconds.
LONGEST_WAIT = 5.0  # The loop takes a step after this many seconds, even if nothing is due.
CLOSING_TIME = 20.0  # Seconds that a slow card gets to finish saving.
MOST_FAILURES = 5  # After this many failed frames in a row the program ends, to be started afresh.


class App:
    """The running game: it passes the device's inputs to the screens, shows what they draw, and serves the phones."""

    def __init__(
        self, box: Device, parts: Parts, data: Path | None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.box = box
        self.clock = clock
        self._data = data
        self._phones: PhoneLink | None = None
        self._failures_in_a_row = 0
        self._report = TroubleReport()
        self._applied_config: Config | None = None
        self._settled_in = False
        self._phone_settings: object = None  # Those with which the phones' server was started.
        self._follow_settings(parts)
        with parts.art.at_once():
            self.host = Shell(parts, box.canvas.get_size(), clock(), _open_route)
            if self._needs_a_pin:
                self.host.open(routes.Welcome())
            self.step()

    def step(self, timeout: float = 0) -> None:
        """Wait up to `timeout` seconds for something to happen, then draw what it changed."""
        host = self.host
        self.box.typing = host.top.takes_text
        inputs = self.box.wait(timeout)
        host.now = self.clock()
        if host.parts.updater and host.parts.updater.trial_has_ended(host.now):
            host.parts.store.end_trial()
        self._serve_phones()
        if changed := host.step(inputs, host.now, self.box.canvas):
            self.box.show(changed)
        self._follow_settings(host.parts)
        self._serve_phones()
        host.runner.note_frame_shown()
        self._report.update(host.parts)

    def guarded_step(self, timeout: float) -> None:
        """Take a `step`. If a screen fails, keep the game and go back to the first screen."""
        try:
            self.step(timeout)
            self._failures_in_a_row = 0
        except Exception as error:
            self._recover(error)

    def settle_in(self) -> None:
        """Start everything that the first picture could do without."""
        self.box.start_devices()
        import_mixer()
        _load_router()  # Now, so that no tap waits for it.
        gc.freeze()  # Searching the program itself for garbage would stop an animation for 0.4 s on a Pi 3B+.
        _counting = self.host.parts.league.people  # Asking starts counting the ratings, before a guest wants them.
        self._settled_in = True
        self._switch_phones(self.host.parts.config)
        match = self.host.parts.store.games.current
        # The phones are waiting for their game, so nobody need touch the box.
        if self._phones and match and any(match.phones) and not self._needs_a_pin:
            self.host.open(routes.Resume(match))

    @property
    def wakes_at(self) -> float:
        """When the next step is due, if no input comes."""
        return max(self.host.wakes_at, self.host.now + FRAME)

    def run(self) -> None:
        self.settle_in()
        while not self.host.quitting:
            until_due = max(self.wakes_at - self.clock(), 0)
            self.guarded_step(min(until_due, LONGEST_WAIT))

    def close(self) -> None:
        parts = self.host.parts
        parts.store.close(CLOSING_TIME)
        if self._phones:
            self._phones.close()
        parts.thinker.close()
        parts.art.close()
        self.box.close()

    @property
    def _needs_a_pin(self) -> bool:
        return self.box.on_console and self.host.parts.pin_is_due

    def _follow_settings(self, parts: Parts) -> None:
        """Pass changed settings to the hardware, the store, the clock and the phones. Screens read them directly."""
        config = parts.config
        before = self._applied_config
        self._applied_config = config
        if config is before:
            return
        self.box.follow(parts.settings.for_the_hardware)
        parts.store.name_box(config.cafe.name or "")
        if before and config.time_zone != before.time_zone:
            change_zone(config.time_zone, parts.clock, parts.store, parts.machine.in_background)
        elif not before and config.time_zone != parts.loaded.config.time_zone:
            use_time_zone(config.time_zone)
        if self._settled_in:
            self._switch_phones(config)

    def _switch_phones(self, config: Config) -> None:
        """Start, restart or stop the phones' server, if its settings have changed."""
        on_card = bool(card_level())
        hotspot = config.wifi if config.phones.enabled and on_card and config.wifi.mode == "hotspot" else None
        wanted = (config.phones, hotspot) if config.phones.enabled else None
        if wanted == self._phone_settings:
            return
        if self._phones:
            self._phones.close()
        self._phone_settings = wanted
        self._phones = None
        if wanted:
            from kiosk.web.link import PhoneLink

            self._phones = PhoneLink(config.phones, self.box.wake, on_card=on_card, hotspot=bool(hotspot))
        self.host.parts = self.host.parts._replace(phones=self._phones, hotspot=hotspot)
        self.host.runner.phones_switched()
        self.box.wake()

    def _serve_phones(self) -> None:
        if self._phones and self._phones.serve(self.host.runner.table, self._phone_appearance(), self.host.top.pause):
            self.host.stir()

    def _phone_appearance(self) -> "PhoneAppearance":
        from kiosk.web.link import PhoneAppearance

        art = self.host.parts.art
        look = self.host.parts.choices
        store = self.host.parts.store
        return PhoneAppearance(
            look=(look.deck, look.back, art.version),
            deck_files=lambda language, pack: art.deck_files(art.deck_for(look.deck, pack), language),
            back_file=lambda: art.back_file(look.back),
            names=lambda players, language: tuple(
                face.name for face in faces(players, store, you=False, in_language=language)
            ),
            cafe=self.host.parts.config.cafe.name,
            logo_file=art.logo_file,
            portraits=lambda players: tuple(face.portrait for face in faces(players, store)),
            ask_hint=self.host.parts.thinker.ask_hint,
            last_players=store.results.last_players,
            unfinished=store.games.unfinished_on_phones,
            hidden_names=lambda: store.names.book.hidden_keys(),
        )

    def _recover(self, error: Exception) -> None:
        """Note a screen's fault, tell the guests, and go back to the first screen."""
        host = self.host
        log.error("A screen failed", exc_info=error)
        if self._data:
            threading.Thread(target=crashes.note, args=(self._data, error), name="note-crash").start()
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= MOST_FAILURES:
            raise error
        if (host.runner.resuming or host.top.match) and host.runner.count_fault():
            host.toast(_("That game could not be opened. It is kept, and the owner can bring it back."))
        else:
            host.toast(_("Something went wrong. Your game is safe."))
        host.open(routes.Home())


def _open_route(host: Host, route: routes.Route) -> None:
    """Show a route's screen. The very first is opened without the router, which imports all the others."""
    if isinstance(route, routes.Home) and not host.screens:
        host.reset(HomeScreen(host))
    else:
        _load_router()(host, route)


def _load_router() -> Router:
    from kiosk.ui.router import open_route

    return open_route


def assemble(box: Device, loaded: Loaded, data: Path, flags: Mapping[str, str]) -> Parts:
    """Make the parts of a real box. `flags` holds the choices that the command line has made."""
    updater = find_updater()
    store = Store(data, box.wake, on_trial=updater is not None and updater.on_trial)
    art = Art(picture_folders(loaded.path, data), cache_folder(), box.wake)
    return Parts(
        loaded,
        Choices(loaded.config, store, flags, loaded.unset),
        store,
        League(store, box.wake),
        art,
        Thinker(box.wake),
        box,
        SystemRandom(),
        updater=updater,
        erase_boot_files=erase_boot_files if card_level() else None,
        clock=WallClock(set=set_time if box.on_console else None),
    )

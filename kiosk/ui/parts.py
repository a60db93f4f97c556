"""What the screens work with. The hardware and the phones are other layers, so they appear as protocols."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from kiosk.bots.thinking import Thinking
from kiosk.config import Config, Loaded, WifiSettings
from kiosk.config.wifi import WifiNetwork
from kiosk.league.counting import League
from kiosk.session.choices import Choices
from kiosk.session.phones import Phones
from kiosk.session.settings import Settings
from kiosk.session.troubles import UpdateState
from kiosk.sticks import Sticks
from kiosk.storage import Store
from kiosk.storage.clock import WallClock
from kiosk.ui.art import Art

if TYPE_CHECKING:
    from kiosk.updates.file import Offer

T = TypeVar("T")


class DeviceFinding(Protocol):
    """One line of the check-up: a device, whether it works, what was found, and how to mend it."""

    @property
    def device(self) -> str: ...
    @property
    def ok(self) -> bool: ...
    @property
    def found(self) -> str: ...
    @property
    def cure(self) -> str: ...


class SoundOutput(Protocol):
    """The box's speaker, as the screens use it."""

    def play(self, cue: str) -> None: ...
    def set_volume(self, percent: int) -> None: ...


class Hardware(Protocol):
    """The box's devices and its system, as the screens use them."""

    @property
    def speaker(self) -> SoundOutput: ...
    @property
    def on_console(self) -> bool: ...
    def set_brightness(self, percent: int) -> None: ...
    def findings(self) -> Sequence[DeviceFinding]: ...
    def request_power(self, what: Literal["power-off", "reboot"]) -> Future[None]: ...
    def find_sticks(self) -> Future[Sticks]: ...
    def find_networks(self, country: str) -> Future[list[WifiNetwork]]: ...
    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """Run `work` in a thread, and wake the loop when it is done."""


class Updater(UpdateState, Protocol):
    """Finds updates on a stick and installs them. Only a box that runs from the SD card image has one."""

    waiting: str | None  # The version that is installed, and runs from the next start.

    def trial_has_ended(self, now: float) -> bool: ...
    def offers(self, stick: Path, stored_format: int) -> list["Offer"]:
        """Return the updates on a stick. This is slow."""

    def install(self, file: Path) -> None:
        """Hand an update to the card. It is slow, and raises UpdateRefused."""


class Parts(NamedTuple):
    """Everything that a screen works with: the settings, the saved games, the pictures, the hardware and more."""

    loaded: Loaded
    choices: Choices
    store: Store
    league: League
    art: Art
    thinker: Thinking
    machine: Hardware
    random: Random  # The system's own source on the box; seeded in tests and the gallery.
    phones: Phones | None = None  # None while phones are switched off.
    updater: Updater | None = None  # Only on the SD card image.
    erase_boot_files: Callable[[str], None] | None = None  # Only on that image. It takes the new config.yaml.
    hotspot: WifiSettings | None = None  # The box's own network, if phones are to join that.
    clock: WallClock = WallClock()

    @property
    def settings(self) -> Settings:
        return self.choices.settings

    @property
    def config(self) -> Config:
        """The settings in force now. `loaded.config` has only what config.yaml says."""
        return self.settings.config

    @property
    def pin_is_due(self) -> bool:
        """Whether the owner must choose a PIN before anybody plays."""
        return self.settings.pin.is_due(self.loaded, self.machine.on_console)

"""The owner's menu. A new entry is one line in one of its lists."""

from functools import partial

from kiosk import __version__
from kiosk.i18n import N_, _, ngettext
from kiosk.storage import clock_is_trusted
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, BODY, CORAL, MINT
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner import power
from kiosk.ui.owner.base import OwnerConfirm, OwnerScreen
from kiosk.ui.owner.checkup import Checkup, checkup_lines
from kiosk.ui.owner.device_tests import ButtonTest, ColourTest, SpeakerTest, TouchTest
from kiosk.ui.owner.erasing import EraseEverything
from kiosk.ui.owner.games import GamesPerDay, Voiding, VoidingUnfinished, WaitingGames
from kiosk.ui.owner.names import Names
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.owner.settings import clock
from kiosk.ui.owner.settings.pages import open_settings
from kiosk.ui.owner.stick.backups import BackupScreen
from kiosk.ui.owner.stick.pictures import BroughtPictures, StickPictures
from kiosk.ui.owner.stick.reports import HelpReport, ResultsExport
from kiosk.ui.owner.stick.settings_file import StickSettings
from kiosk.ui.owner.stick.update import Update, in_short
from kiosk.ui.owner.tiles import MenuEntry, MenuPage, draw_entry, places, tile
from kiosk.ui.parts import Parts
from kiosk.ui.records.season_end import SeasonEnd, ask_to_reopen_season
from kiosk.ui.screen import Host

_TILES = Area(16, 66, 768, 336)
_VERSION = Area(24, 414, 300, 56)
_RESTART = Area(334, 414, 220, 56)
_SHUT_DOWN = Area(564, 414, 220, 56)


def _version(parts: Parts) -> str:
    return in_short(parts.updater) if parts.updater else _("Version {version}").format(version=__version__)


def _update(host: Host) -> Update | None:
    return Update(host, host.parts.updater) if host.parts.updater else None


class _OwnerSeasonEnd(OwnerScreen, SeasonEnd):
    """The question before a season ends, which closes with the owner's other screens."""


def _reopen_season(host: Host) -> None:
    ask_to_reopen_season(host, OwnerConfirm)


# The menu's inner pages, by the id of the entry that opens each. A page holds eight entries.
GROUPS = {
    "records": (
        MenuEntry("days", "chart", N_("Games per day"), N_("How much the box is played"), GamesPerDay),
        MenuEntry("names", "people", N_("Names"), N_("Correct, join or hide them"), Names),
        MenuEntry("void", "close", N_("Void a game"), N_("Strike it off, or count it again"), Voiding),
        MenuEntry(
            "void-left", "close", N_("Void an unfinished game"), N_("These count in the ratings too"), VoidingUnfinished
        ),
        MenuEntry("waiting", "trash", N_("Unfinished games"), N_("Discard those that nobody wants"), WaitingGames),
        MenuEntry(
            "season",
            "flag",
            N_("New season"),
            N_("Start the leaderboard afresh"),
            _OwnerSeasonEnd,
            offered=lambda parts: not parts.store.results.may_reopen_season,
        ),
        MenuEntry(
            "reopen",
            "restart",
            N_("Reopen the season"),
            N_("Undo the start of the new one"),
            _reopen_season,
            offered=lambda parts: parts.store.results.may_reopen_season,
        ),
        MenuEntry("erase-all", "warning", N_("Erase everything"), N_("Ready the box for a new owner"), EraseEverything),
    ),
    "usb": (
        MenuEntry("stick", "usb", N_("USB backup"), N_("Save the games, or bring them back"), BackupScreen),
        MenuEntry(
            "results", "trophy", N_("Results to take away"), N_("A page to print, and tables for Excel"), ResultsExport
        ),
        MenuEntry(
            "settings-in", "sliders", N_("Settings from a stick"), N_("Check a config.yaml, and use it"), StickSettings
        ),
        MenuEntry(
            "pictures-in", "palette", N_("Pictures from a stick"), N_("Your logo, tables and cards"), StickPictures
        ),
        MenuEntry("pictures-out", "trash", N_("Remove pictures"), N_("Those that came from a stick"), BroughtPictures),
        MenuEntry("report", "sheet", N_("Report for help"), N_("A file to send to whoever helps you"), HelpReport),
        MenuEntry("update", "update", N_("Update"), _version, _update, offered=lambda parts: parts.updater),
    ),
    "tests": (
        MenuEntry("buttons", "menu", N_("Buttons"), N_("Press each one"), ButtonTest),
        MenuEntry("touch", "hand", N_("Touch"), N_("Draw with a finger"), TouchTest),
        MenuEntry("speaker", "sound", N_("Speaker"), N_("Listen to the sounds"), SpeakerTest),
        MenuEntry("colours", "palette", N_("Colours"), N_("See that the picture is right"), ColourTest),
    ),
}


def _group(id: str, icon: str, title: str, remark: str) -> MenuEntry:
    return MenuEntry(id, icon, title, remark, lambda host: MenuPage(host, title, GROUPS[id]))


# The first page. Beside the check-up it has room for five entries.
_ENTRIES = (
    MenuEntry("settings", "sliders", N_("Settings"), N_("The café, sound, screen, phones"), open_settings),
    MenuEntry("clock", "clock", N_("Date and time"), clock.in_short, clock.DateAndTime),
    _group("records", "trophy", N_("Records"), N_("Games, names and the season")),
    _group("usb", "usb", N_("USB stick"), N_("Backups, and other files in and out")),
    _group("tests", "wrench", N_("Tests"), N_("Buttons, touch, speaker, colours")),
)


def ask_for_the_pin(host: Host) -> None:
    """Ask for the PIN and then open the owner's menu, unless one of the owner's screens is open already."""
    if not any(isinstance(screen, OwnerScreen) for screen in host.screens):
        host.push(PinEntry(host, lambda: host.push(OwnerMenu(host))))


class OwnerMenu(OwnerScreen):
    """The first screen behind the PIN."""

    admitted = True

    def draw_page(self, page: Page) -> None:
        header(page, _("Owner's menu"), self.back, default=True)
        first, *others = places(_TILES, len(_ENTRIES) + 1)
        self._draw_checkup(page, first)
        for entry, box in zip(_ENTRIES, others, strict=False):
            draw_entry(page, box, entry, self.host)
        page.text(_version(self.parts), _VERSION, BODY, "left")
        if self.parts.machine.on_console:
            ask = partial(power.ask, self.host)
            button(page, "restart", _RESTART, _("Restart"), partial(ask, "reboot"), icon="restart")
            button(page, "shut-down", _SHUT_DOWN, _("Shut down"), partial(ask, "power-off"), icon="power")
        else:
            box = _SHUT_DOWN._replace(x=_SHUT_DOWN.right - 300, w=300)
            button(page, "leave", box, _("Leave the program"), self._leave, icon="close")

    def _draw_checkup(self, page: Page, box: Area) -> None:
        faults = len([line for line in checkup_lines(self.parts, clock_is_trusted()) if not line.ok])
        attention = ngettext("{count} thing needs attention", "{count} things need attention", faults)
        draw = partial(tile, page, "checkup", box, title=_("Check-up"), act=self._check_up)
        if faults:
            draw(icon="warning", remark=attention.format(count=faults), colour=CORAL, finish=ALERT)
        else:
            draw(icon="check", remark=_("All is well"), colour=MINT)

    def _check_up(self) -> None:
        self.host.push(Checkup(self.host))

    def _leave(self) -> None:
        def leave() -> None:
            self.host.quitting = True

        body = N_("A game in progress is saved, and can be continued.")
        self.ask(N_("Leave the program?"), body, N_("Leave"), leave)

"""The owner's menu itself."""

from collections.abc import Callable
from functools import partial

from kiosk.i18n import N_, _, ngettext
from kiosk.storage import clock_is_trusted
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import ALERT, CORAL, CREAM, GLASS, GOLD, HEADING, LABEL, MINT, PLAIN, SMALL
from kiosk.ui.kit.widgets import Act, button, caption, header
from kiosk.ui.owner import power
from kiosk.ui.owner.checkup import Checkup, verdicts
from kiosk.ui.owner.days import GamesPerDay
from kiosk.ui.owner.gate import Gate
from kiosk.ui.owner.names import Names
from kiosk.ui.owner.stick import Stick
from kiosk.ui.owner.trials import ButtonTrial, ColourTrial, SpeakerTrial, TouchTrial
from kiosk.ui.owner.update import Update, in_short
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.records.season import ask_for_new_season
from kiosk.ui.screen import Host, Screen
from kiosk.ui.troubles import about_the_clock

_BANNER, _CLOCK = Box(16, 62, 506, 72), Box(540, 62, 244, 72)
_COLUMNS = Box(16, 178, 768, 292).columns(3, 18)
_BRIGHTNESS = (5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100)


def ask_for_the_pin(stage: Host) -> None:
    """And then open the menu."""
    if not any(isinstance(screen, OwnerScreen) for screen in stage.screens):
        stage.push(Gate(stage, lambda: stage.push(OwnerMenu(stage))))


class OwnerMenu(OwnerScreen):
    admitted = True

    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._clock_trusted = clock_is_trusted()

    def draw_page(self, page: Page) -> None:
        header(page, _("Owner's menu"), self.back, default=True)
        self._draw_banner(page)
        page.panel(_CLOCK, GLASS)
        page.text(about_the_clock(self._clock_trusted), _CLOCK.inset(10, 4), SMALL)
        for title, column in zip((_("Tests"), _("Records"), _("The box")), _COLUMNS, strict=True):
            page.text(title, column._replace(y=142, h=32), LABEL.but(GOLD))
        stage, (tests, records, box) = self.stage, (column.rows(4) for column in _COLUMNS)
        _entry(page, "buttons", tests[0], _("Buttons"), "menu", self._opener(ButtonTrial))
        _entry(page, "touch", tests[1], _("Touch"), "hand", self._opener(TouchTrial))
        _entry(page, "speaker", tests[2], _("Speaker"), "sound", self._opener(SpeakerTrial))
        _entry(page, "colours", tests[3], _("Colours"), "palette", self._opener(ColourTrial))
        _entry(page, "days", records[0], _("Games per day"), "chart", self._opener(GamesPerDay))
        _entry(page, "names", records[1], _("Names"), "people", self._opener(Names))
        _entry(page, "season", records[2], _("New season"), "flag", partial(ask_for_new_season, stage, OwnerConfirm))
        _entry(page, "stick", records[3], _("USB backup"), "usb", self._opener(Stick))
        if updater := self.parts.updater:
            self._draw_low_brightness(page, box[0])
            opener = self._opener(partial(Update, updater=updater))
            _entry(page, "update", box[1], _("Update"), "update", opener, in_short(updater))
        else:
            self._draw_brightness(page, box[0]._replace(h=box[1].bottom - box[0].y))
        if self.parts.machine.on_console:
            _entry(page, "restart", box[2], _("Restart"), "restart", partial(power.ask, stage, "reboot"))
            _entry(page, "shut-down", box[3], _("Shut down"), "power", partial(power.ask, stage, "power-off"))
        else:
            _entry(page, "leave", box[2], _("Leave the program"), "close", self._leave)

    def _draw_banner(self, page: Page) -> None:
        faults = sum(not verdict.ok for verdict in verdicts(self.parts, self._clock_trusted))
        page.panel(_BANNER, PLAIN.pressed if page.pressed == "checkup" else ALERT if faults else PLAIN.finish)
        page.icon("warning" if faults else "check", (52, _BANNER.centre[1]), 34, CORAL if faults else MINT)
        attention = ngettext("{count} thing needs attention", "{count} things need attention", faults)
        line = Box(86, 71, 396, 30)
        page.text(attention.format(count=faults) if faults else _("All is well"), line, HEADING, "left")
        page.text(_("Open the check-up"), line._replace(y=101, h=24), SMALL, "left")
        page.icon("next", (_BANNER.right - 24, _BANNER.centre[1]), 22, CREAM)
        page.control(Control("checkup", _BANNER, self._opener(Checkup)))

    def _draw_brightness(self, page: Page, box: Box) -> None:
        page.panel(box, GLASS)
        caption(page, Box(box.x + 8, box.y + 12, box.w - 16, 40), _("Brightness"), LABEL, "sun", GOLD)
        row = Box(box.x + 12, box.bottom - 76, box.w - 24, 64)
        page.text(f"{self.parts.choices.brightness}%", row.inset(66, 0), HEADING.but(size=26))
        self._draw_brightness_buttons(page, row)

    def _draw_low_brightness(self, page: Page, box: Box) -> None:
        page.panel(box, GLASS)
        page.text(_("Brightness"), Box(box.x + 64, box.y + 7, box.w - 128, 22), SMALL)
        page.text(f"{self.parts.choices.brightness}%", Box(box.x + 64, box.y + 28, box.w - 128, 32), HEADING)
        self._draw_brightness_buttons(page, box.inset(6))

    def _draw_brightness_buttons(self, page: Page, row: Box) -> None:
        """A square at each end."""
        now = self.parts.choices.brightness
        dimmer = max((level for level in _BRIGHTNESS if level < now), default=now)
        brighter = min((level for level in _BRIGHTNESS if level > now), default=now)
        choose, square = partial(self.stage.choose, "brightness"), row._replace(w=row.h)
        button(page, "dimmer", square, "", partial(choose, dimmer), icon="minus")
        button(page, "brighter", square.moved(row.w - row.h, 0), "", partial(choose, brighter), icon="plus")

    def _opener(self, screen: Callable[[Host], Screen]) -> Act:
        return lambda: self.stage.push(screen(self.stage))

    def _leave(self) -> None:
        def leave() -> None:
            self.stage.quitting = True

        body = partial(_, N_("A game in progress is saved, and can be continued."))
        self.stage.push(OwnerConfirm(self.stage, lambda: _("Leave the program?"), body, lambda: _("Leave"), leave))


def _entry(page: Page, id: str, box: Box, label: str, icon: str, act: Act, remark: str = "") -> None:
    """A button whose icon and label line up with those above and below it."""
    pressed = page.pressed == id
    page.panel(box, PLAIN.pressed if pressed else PLAIN.finish)
    page.icon(icon, (box.x + 32, box.centre[1] + pressed), 28, GOLD)
    words = Box(box.x + 60, box.y + 4 + pressed, box.w - 66, box.h - 8)
    if remark:
        page.text(remark, words._replace(y=words.bottom - 26, h=24), SMALL, "left")
    page.text(label, words._replace(y=words.y + 2, h=30) if remark else words, LABEL, "left")
    page.control(Control(id, box, act))

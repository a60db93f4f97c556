"""The welcome page, which a box with no PIN shows as it starts."""

from functools import partial

from kiosk.config.keys import ROTATION, SETTINGS
from kiosk.i18n import LANGUAGES, N_, _, catalog
from kiosk.ui import routes
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Control, Page
from kiosk.ui.kit.theme import BODY, GOLD, LABEL, MINT, PLAIN, PRIMARY, SMALL, Type
from kiosk.ui.kit.widgets import Act, button, options
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.pin_entry import PinEntry
from kiosk.ui.owner.settings import clock
from kiosk.ui.owner.settings.rotation import configure_trying_rotation
from kiosk.ui.owner.settings.setting import edit
from kiosk.ui.owner.stick.backups import FirstRestore
from kiosk.ui.owner.tiles import tile

_TURN = Area(24, 108, 330, 152)
_LANGUAGES = Area(24, 268, 330, 54)
_RESTORE = Area(24, 330, 330, 53)
_NAME, _PIN, _CLOCK = Area(364, 108, 412, 275).rows(3, 10)
_NOTE = Area(28, 396, 440, 72)
_LEAVE = Area(486, 399, 290, 66)
_LONGEST_SHOWN = 28  # Letters of the name, in its tile.


class WelcomeScreen(OwnerScreen):
    """A new box's first screen. It can be left only once there is a PIN, or if the card turns out to be failing."""

    admitted = True  # There is no PIN to ask for before shutting down.

    def update(self) -> None:
        if self.parts.settings.pin.is_set or self.parts.pin_is_due:
            super().update()
        else:
            self.back()

    def back(self) -> None:
        if not self.parts.pin_is_due:
            self.host.open(routes.Home())

    def draw_page(self, page: Page) -> None:
        page.cloth()
        page.text(_("Welcome!"), Area(130, 10, 540, 52), Type("serif", 42, GOLD))
        page.text(_("Are you the owner? Make this box yours in a minute."), Area(40, 64, 720, 30), BODY.but(size=20))
        self._draw_turn_button(page)
        form = SETTINGS["language"].form
        assert form
        languages = [(code, form.label(code).say(str)) for code in form.offers]
        options(page, "speak", _LANGUAGES, languages, page.look.language, self._set_language, size=22)
        button(page, "restore", _RESTORE, _("Restore from a stick"), self._restore, icon="usb")
        name = self.parts.config.cafe.name
        has_pin = self.parts.settings.pin.is_set
        shown = name and (name if len(name) <= _LONGEST_SHOWN else f"{name[: _LONGEST_SHOWN - 1]}…")
        ask_name = partial(edit, self.host, "cafe.name")
        _draw_step(page, "name", _NAME, "home", _("The café's name"), shown or _("Guests will see it"), ask_name, name)
        remark = _("Chosen. Do not forget it!") if has_pin else _("Keeps guests out of the settings")
        _draw_step(page, "pin", _PIN, "lock", _("The owner's PIN"), remark, self._choose_pin, has_pin)
        known = self.parts.clock.source()
        _draw_step(
            page, "clock", _CLOCK, "clock", _("Date and time"), clock.in_short(self.parts), self._set_clock, known
        )
        if has_pin:
            note = _("To change these later, and much else, hold the menu button for two seconds and enter the PIN.")
        else:
            note = _("Choose a PIN, and the games can begin. Everything else can wait.")
        page.text(note, _NOTE, SMALL.but(size=18), "left")
        if has_pin:
            button(page, "leave", _LEAVE, _("Done"), self.back, icon="check", look=PRIMARY, default=True, size=22)
        else:
            label = _("Choose a PIN")
            button(page, "choose", _LEAVE, label, self._choose_pin, icon="lock", look=PRIMARY, default=True, size=22)

    def _draw_turn_button(self, page: Page) -> None:
        """Draw the button that turns the picture. It reads either way up, and in both languages."""
        page.panel(_TURN, PLAIN.pressed if page.pressed == "turn" else PLAIN.finish)
        page.icon("restart", _TURN.centre, 30, GOLD)
        both = "\n".join(catalog(code).gettext(N_("Turn the picture")) for code in LANGUAGES)
        words = Area(_TURN.x + 10, _TURN.y + 6, _TURN.w - 20, 52)
        page.text(both, words, LABEL)
        with page.turned(180, _TURN.centre):
            page.text(both, words, LABEL)
        page.control(Control("turn", _TURN, self._turn))

    def _turn(self) -> None:
        configure_trying_rotation(self.host, {ROTATION: (self.parts.settings[ROTATION] + 180) % 360})

    def _set_language(self, language: str) -> None:
        self.host.configure({"language": language})

    def _choose_pin(self) -> None:
        self.host.push(PinEntry(self.host, self._keep_language, renew=True))

    def _keep_language(self) -> None:
        """Save the language on the screen as the owner's setting, even if it was chosen by the guests' switch."""
        self._set_language(self.parts.choices.language)

    def _restore(self) -> None:
        self.host.push(FirstRestore(self.host))

    def _set_clock(self) -> None:
        self.host.push(clock.DateAndTime(self.host))


def _draw_step(page: Page, id: str, box: Area, icon: str, title: str, remark: str, act: Act, done: object) -> None:
    tile(page, id, box, "check" if done else icon, title, remark, act, MINT if done else GOLD)

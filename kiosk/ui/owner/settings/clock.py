"""The screen that sets the date and the time. Most boxes need it every morning, so it takes few touches."""

from calendar import monthrange
from concurrent.futures import Future
from datetime import date, datetime, time, timedelta
from functools import partial
from string import digits

from kiosk.config.model import ZONE
from kiosk.i18n import N_, _
from kiosk.inputs import Key
from kiosk.session.owner_changes import CLOCK_LAST_SET
from kiosk.storage import Store
from kiosk.storage.clock import TimeSource
from kiosk.text.names import date_and_time_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import ALERT, CORAL, FAINT_INK, GLASS, GOLD, HEADING, INK, MINT, PAPER, SMALL, Colour, Type
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.pin_entry import draw_keypad, is_typed_enter
from kiosk.ui.owner.settings.editors import choose_zone
from kiosk.ui.parts import Parts
from kiosk.ui.screen import Host

# Only these days can be chosen, because a battery clock is trusted only between them.
_FIRST_DAY = date(2025, 1, 2)
_LAST_DAY = date(2099, 12, 31)
_CARD = Area(16, 62, 452, 278)
_COLUMNS = {"day": Area(32, 102, 100, 48), "month": Area(142, 102, 180, 48), "year": Area(332, 102, 120, 48)}
_FACE = Area(112, 256, 260, 72)
_ZONE = Area(16, 350, 452, 50)
_KEYS = Area(480, 62, 304, 338)
_NOTE = Area(16, 410, 768, 60)

_MONTHS = N_("January February March April May June July August September October November December")
_WEEKDAYS = N_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_NOTES = {
    None: N_(
        "Choose the day and type the time: games then get dates, and quiet hours work. "
        "It holds until the box is unplugged or restarted, unless the box has a clock with a battery."
    ),
    TimeSource.OWNER: N_(
        "The clock is set until the box is unplugged or restarted. "
        "After that, set it again, unless the box has a network or a clock with a battery."
    ),
    TimeSource.BATTERY: N_("A clock with a battery keeps the time, even while the box is unplugged."),
    TimeSource.NETWORK: N_("The network keeps the clock right. If the hour is wrong, choose your time zone."),
}
# What systemd/set-clock.sh and `set_time` say when they fail.
REFUSALS = (
    N_("that is not a time"),
    N_("the system's clock cannot be set"),
    N_("the new time cannot be marked as trusted"),
    N_("the battery clock cannot be written"),
    N_("the clock did not keep the new time"),
)


def in_short(parts: Parts) -> str:
    """Return the date and time for the menu, or say that the clock is not set."""
    if parts.clock.source() is None:
        return _("Not set: games get no dates")
    return date_and_time_words(datetime.fromtimestamp(parts.clock.now()))


def _last_known(store: Store) -> float:
    """Return the latest time that the box has on record. This may read the card, so run it in the background."""
    newest = [game.when.timestamp() for game in store.results.finished(0, 1) if game.when]
    last_set = store.preferences.get(CLOCK_LAST_SET)
    return max([*newest, last_set if isinstance(last_set, int) and 0 < last_set < 2**32 else 0])


class DateAndTime(OwnerScreen):
    """The screen on which the owner chooses the day and types the time."""

    takes_text = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._day: date | None = None  # None until the owner changes it.
        self._typed = ""  # Up to four digits, as HHMM.
        self._setting: Future[None] | None = None  # The job that is setting the clock.
        self._refusal = ""
        self._last_known = self.parts.machine.in_background(partial(_last_known, self.parts.store))

    def update(self) -> None:
        if not (self._setting and self._setting.done()):
            super().update()
        elif error := self._setting.exception():
            self._setting = None
            self._refusal = str(error)[:80]
            self.host.cue("refusal")
        else:
            self.parts.store.preferences.remember(CLOCK_LAST_SET, round(self.parts.clock.now()))
            self.host.pop()
            self.host.toast(_("The clock is set: {when}.").format(when=in_short(self.parts)))

    def draw_page(self, page: Page) -> None:
        header(page, _("Date and time"), self.host.pop, default=True)
        page.panel(_CARD, GLASS)
        self._draw_date(page)
        self._draw_time(page)
        zone = _("Time zone: {zone}").format(zone=ZONE.label(self.parts.config.time_zone).say(_))
        button(page, "zone", _ZONE, zone, partial(choose_zone, self.host), icon="globe")
        erase = self.erase if self._typed and self._can_set else None
        draw_keypad(page, _KEYS, self._next_digits(), self._add, erase, self._set if self._is_ready else None)
        self._draw_note(page)
        page.wake_at(page.now + 60 - self.parts.clock.now() % 60)

    def typed(self, letter: str) -> None:
        self.focus = "enter"
        if letter in self._next_digits():
            self._add(letter)

    def erase(self) -> None:
        self._typed = self._typed[:-1]

    def key(self, key: Key) -> bool:
        return super().key(key) or (is_typed_enter(self, key) and not self._is_ready)

    @property
    def _can_set(self) -> bool:
        clock = self.parts.clock
        return clock.set is not None and clock.source() is not TimeSource.NETWORK and self._setting is None

    @property
    def _shows_the_time(self) -> bool:
        """Whether to show the present time: only if it can be trusted, or belongs to a desktop computer."""
        return not self._typed and (self.parts.clock.source() is not None or self.parts.clock.set is None)

    @property
    def _is_ready(self) -> bool:
        return self._can_set and (len(self._typed) == 4 or (self._shows_the_time and self._day is not None))

    def _best_guess(self) -> datetime:
        """Return the likeliest time. After a power cut the clock may be far behind the latest time on record."""
        clock = self.parts.clock
        known = self._last_known
        if not clock.source() and known.done() and not known.exception():
            return datetime.fromtimestamp(max(clock.now(), known.result()))
        return datetime.fromtimestamp(clock.now())

    def _chosen(self) -> datetime:
        """Return the time that would be set: what the owner has given, with the best guess for the rest."""
        guess = self._best_guess()
        of_day = time(int(self._typed[:2]), int(self._typed[2:])) if len(self._typed) == 4 else guess.time()
        return datetime.combine(min(max(self._day or guess.date(), _FIRST_DAY), _LAST_DAY), of_day)

    def _draw_date(self, page: Page) -> None:
        day = self._chosen().date()
        page.text(_(_WEEKDAYS).split()[day.weekday()], Area(32, 68, 420, 30), HEADING.but(GOLD))
        words = {"day": str(day.day), "month": _(_MONTHS).split()[day.month - 1], "year": str(day.year)}
        for part, box in _COLUMNS.items():
            later = partial(self._step, part, 1) if self._can_set else None
            earlier = partial(self._step, part, -1) if self._can_set else None
            button(page, f"{part}-later", box, "", later, icon="plus")
            page.text(words[part], box.moved(0, 48), Type("serif", 32, HEADING.colour))
            button(page, f"{part}-earlier", box.moved(0, 96), "", earlier, icon="minus")

    def _draw_time(self, page: Page) -> None:
        page.panel(_FACE, PAPER)
        shown = f"{self._best_guess():%H%M}" if self._shows_the_time else self._typed.ljust(4, "–")
        for character, across in zip(f"{shown[:2]}:{shown[2:]}", (-78, -36, 0, 36, 78), strict=True):
            cell = Area.around((_FACE.centre[0] + across, _FACE.centre[1]), 42, 64)
            page.text(character, cell, Type("bold", 54, FAINT_INK if character == "–" else INK))

    def _draw_note(self, page: Page) -> None:
        icon, colour, words = self._note()
        page.panel(_NOTE, ALERT if self._refusal else GLASS)
        page.icon(icon, (_NOTE.x + 28, _NOTE.centre[1]), 26, colour)
        page.text(words, Area(_NOTE.x + 54, _NOTE.y + 4, _NOTE.w - 62, _NOTE.h - 8), SMALL.but(size=18), "left")

    def _note(self) -> tuple[str, Colour, str]:
        """Return the icon, its colour and the words of the note at the foot."""
        if self._refusal:
            return "warning", CORAL, _("The clock could not be set: {why}").format(why=_(self._refusal))
        if self._setting:
            return "clock", GOLD, _("Setting the clock…")
        if self.parts.clock.set is None:
            return "clock", GOLD, _("In a window, the time is set in the computer's own settings.")
        if source := self.parts.clock.source():
            return "check", MINT, _(_NOTES[source])
        if len(self._typed) == 4 and self._chosen() < self._best_guess() - timedelta(minutes=5):
            return "warning", GOLD, _("That is earlier than the last time that the box knew. Is the day right?")
        return "clock", GOLD, _(_NOTES[None])

    def _next_digits(self) -> str:
        """Return the digits that could come next in a time of day."""
        if not self._can_set or len(self._typed) == 4:
            return ""
        if self._typed == "2":
            return "0123"
        return "012345" if len(self._typed) == 2 else digits

    def _add(self, digit: str) -> None:
        self._typed += digit if self._typed or digit <= "2" else f"0{digit}"  # 915 is a quarter past nine.
        self._refusal = ""
        self.host.cue("tap")
        if len(self._typed) == 4:
            self.focus = "enter"
        elif self.focus == f"digit-{digit}" and digit not in self._next_digits():
            self.focus = "digit-0"

    def _step(self, part: str, by: int) -> None:
        day = self._chosen().date()
        if part == "day":
            self._day = day + timedelta(by)
        else:
            months = by * 12 if part == "year" else by
            year, month_index = divmod(day.year * 12 + day.month - 1 + months, 12)
            month = month_index + 1
            _weekday, days_in_month = monthrange(year, month)
            self._day = date(year, month, min(day.day, days_in_month))
        self.host.cue("tap")

    def _set(self) -> None:
        if set_clock := self.parts.clock.set:
            self._refusal = ""
            self._setting = self.parts.machine.in_background(partial(set_clock, self._chosen().timestamp()))

"""Updating a card from a USB stick."""

from functools import partial

from kiosk import __version__
from kiosk.i18n import N_, _
from kiosk.inputs import Action, Key
from kiosk.ui.kit.geometry import Box
from kiosk.ui.kit.leaves import Leaves
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import (
    BODY,
    CORAL,
    DIALOG,
    GLASS,
    GOLD,
    HEADING,
    LABEL,
    MINT,
    MUTED,
    PLAIN,
    PRIMARY,
    SMALL,
    TITLE,
    Finish,
)
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.power import SAVING_TIME
from kiosk.ui.owner.stick_work import StickInUse, StickWatch, shortened
from kiosk.ui.owner.visit import OwnerConfirm, OwnerMessage, OwnerScreen
from kiosk.ui.parts import Updater
from kiosk.ui.screen import Host
from kiosk.ui.screens.dialogs import PANEL
from kiosk.ui.troubles import about_the_trial, failed_update
from kiosk.updates.manifest import numbers
from kiosk.updates.offers import Offer
from kiosk.updates.refusals import Cause, Refused

_FAREWELL_TIME = 3.0  # To read that the screen is about to go dark.
_STATE, _LIST = Box(16, 62, 768, 88), Box(16, 162, 768, 248)
_ROWS = _LIST.rows(3, 4)


def in_short(updater: Updater) -> str:
    """For the entry in the owner's menu."""
    if updater.on_trial:
        return _("{version} is on trial").format(version=__version__)
    if updater.failed:
        return _("{version} did not work").format(version=updater.failed)
    words = _("Version {version}") if updater.kept_at is None else _("{version} is kept")
    return words.format(version=__version__)


class Update(OwnerScreen):
    def __init__(self, stage: Host, updater: Updater) -> None:
        super().__init__(stage)
        self._updater = updater
        store = self.parts.store
        self._stick = StickWatch(stage, lambda folder: updater.offers(folder, store.format_to_read))
        self._leaves = Leaves(len(_ROWS))

    def update(self) -> None:
        if not self._updater.on_trial:
            self._stick.update()
        super().update()

    def covered(self) -> None:
        self._stick.look_again()

    def draw_page(self, page: Page) -> None:
        header(page, _("Update"), self.back, default=True)
        self._draw_state(page)
        if self._updater.on_trial:
            _draw_hint(page, _("One update at a time"), _("Another can be installed once this one has been kept."))
            return
        stick = self._stick
        page.wake_at(stick.wakes_at)
        for index, (offer, row) in enumerate(zip(self._leaves.shown(stick.items), _ROWS, strict=False)):
            page.panel(row, GLASS)
            if offer.refusal:
                _draw_row(page, row, "warning", shortened(offer.file.name), str(offer.refusal), row.w - 76)
            else:
                self._draw_offer(page, row, offer, self._leaves.skipped(stick.items) + index)
        self._leaves.draw_pager(page, Box(280, 418, 240, 52), stick.items)
        if not stick.items:
            none = _("There is no update on this stick") if stick.folder else _("Plug in a USB stick")
            where = _("Copy the file whose name ends in “.update” onto the stick, outside any folder.")
            _draw_hint(page, *(_("Checking the stick…"), _("Leave the stick in")) if stick.reading else (none, where))

    def _draw_state(self, page: Page) -> None:
        updater = self._updater
        if updater.waiting:
            words = _("Version {version} will start the next time the box does.").format(version=updater.waiting)
        else:
            words = failed_update(updater) or about_the_trial(updater) or _("An update keeps every score and setting.")
        icon, colour = (
            ("warning", CORAL) if updater.failed else ("clock", GOLD) if updater.on_trial else ("check", MINT)
        )
        page.panel(_STATE, GLASS)
        page.icon(icon, (48, _STATE.centre[1]), 34, colour)
        page.text(
            _("This box has version {version}").format(version=__version__), Box(80, 70, 690, 32), HEADING, "left"
        )
        page.text(words, Box(80, 100, 690, 44), BODY.but(size=18), "left")

    def _draw_offer(self, page: Page, row: Box, offer: Offer, index: int) -> None:
        newer = numbers(offer.version) >= numbers(__version__)
        remark = _("Newer than the one on the box.") if newer else _("Older than the one on the box.")
        if offer.version == __version__:
            remark = _("The box has it already.")
        elif offer.version == self._updater.failed:
            remark = _("It did not work last time.")
        _draw_row(page, row, "update", _("Version {version}").format(version=offer.version), remark, row.w - 280)
        if offer.version != __version__:
            box, look = Box(row.right - 202, row.y + 12, 190, row.h - 24), PRIMARY if newer and not index else PLAIN
            button(page, f"install-{index}", box, _("Install"), partial(self._ask, offer, newer), look=look)

    def _ask(self, offer: Offer, newer: bool) -> None:
        def title() -> str:
            return _("Install this update?") if newer else _("Go back to an older version?")

        def body() -> str:
            words = _("Version {new} takes the place of {old}, and the game restarts. Every score is kept.")
            return words.format(new=offer.version, old=__version__)

        def install() -> None:
            self.stage.push(_Installing(self.stage, self._updater, offer))

        self.stage.push(OwnerConfirm(self.stage, title, body, lambda: _("Install"), install))


class _Installing(StickInUse):
    def __init__(self, stage: Host, updater: Updater, offer: Offer) -> None:
        super().__init__(stage)
        self._version = offer.version
        self.job = self.parts.machine.in_background(partial(_refusal_of_installing, updater, offer))

    def progress(self) -> str:
        return _("Installing version {version}…").format(version=self._version)

    def draw_page(self, page: Page) -> None:
        super().draw_page(page)
        for dot in range(5):  # The card does not say how far it has come, and it may take minutes.
            lit = dot == int(page.now * 4) % 5
            page.panel(Box.around((352 + dot * 24, 338), 12, 12), Finish((*GOLD, 255 if lit else 70), 6))

    def succeeded(self) -> None:
        if refusal := self.job.result():
            self.failed(refusal)
        else:
            self.stage.replace(_Restarting(self.stage))

    def failed(self, error: BaseException) -> None:
        refusal = error if isinstance(error, Refused) else Refused(Cause.FAILED, str(error))
        self.stage.replace(OwnerMessage(self.stage, lambda: _("The update is not installed"), refusal.__str__))


class _Restarting(OwnerScreen):
    """Ends the program once everything is saved. The card then starts the new version."""

    overlay = True
    patience = 1000.0

    def __init__(self, stage: Host) -> None:
        super().__init__(stage)
        self._since = stage.now
        self._saved = False

    def update(self) -> None:
        store, waited = self.parts.store, self.stage.now - self._since
        self._saved = store.flush(0)
        if self._saved and waited >= _FAREWELL_TIME:
            self._quit()
        elif not self._saved and (not store.health.saving or waited >= SAVING_TIME):
            title = partial(_, N_("Not everything is saved"))
            body = partial(_, N_("The newest scores may be lost. A backup to a USB stick would keep them."))
            self.stage.replace(OwnerConfirm(self.stage, title, body, lambda: _("Restart"), self._quit))

    def draw_page(self, page: Page) -> None:
        page.panel(PANEL, DIALOG)
        page.icon("restart", (400, 172), 56, GOLD)
        title = _("Starting the new version") if self._saved else _("Saving the games…")
        page.text(title, Box(164, 216, 472, 44), TITLE)
        page.text(_("You can take the stick out.") + "\n" + _("Leave the box on."), Box(164, 270, 472, 70), BODY)
        page.wake_at(page.now + 0.25)

    def key(self, key: Key) -> bool:
        return key.action in (Action.BACK, Action.MENU, Action.POWER)

    def _quit(self) -> None:
        self.stage.quitting = True


def _refusal_of_installing(updater: Updater, offer: Offer) -> Refused | None:
    """A refusal is an answer, and not a fault for the log."""
    try:
        updater.install(offer.file)
    except Refused as refusal:
        return refusal
    return None


def _draw_hint(page: Page, title: str, words: str) -> None:
    page.panel(_LIST._replace(h=308), GLASS)
    page.icon("usb", (400, 244), 72, MUTED)
    page.text(title, Box(60, 298, 680, 36), HEADING)
    page.text(words, Box(150, 338, 500, 64), BODY.but(size=18))


def _draw_row(page: Page, row: Box, icon: str, title: str, words: str, width: float) -> None:
    colour = CORAL if icon == "warning" else GOLD
    page.icon(icon, (48, row.centre[1]), 28, colour)
    page.text(title, Box(80, row.y + 6, width, 28), LABEL.but(colour), "left")
    page.text(words, Box(80, row.y + 33, width, 42), SMALL, "left")

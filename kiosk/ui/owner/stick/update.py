"""Updating a card from a USB stick."""

from functools import partial

from kiosk import __version__
from kiosk.i18n import N_, _
from kiosk.inputs import Action, Key
from kiosk.session.troubles import about_the_trial, failed_update
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, GOLD, Finish
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.power import Saving
from kiosk.ui.owner.stick.screen import Row, StickScreen
from kiosk.ui.owner.stick.work import WaitDialog, draw_waiting, shortened
from kiosk.ui.parts import Updater
from kiosk.ui.screen import Host
from kiosk.updates.file import Offer, in_order
from kiosk.updates.manifest import numbers
from kiosk.updates.refusals import Cause, UpdateRefused

_FAREWELL_TIME = 3.0  # Seconds in which the owner can read that the new version is starting.


def in_short(updater: Updater) -> str:
    """Return the version and the state of its update, for the owner's menu."""
    if updater.on_trial:
        return _("{version} is on trial").format(version=__version__)
    if updater.failed:
        return _("{version} did not work").format(version=updater.failed)
    words = _("Version {version}") if updater.kept_at is None else _("{version} is kept")
    return words.format(version=__version__)


class Update(StickScreen[Offer]):
    """The screen that says which version the box has, and lists the updates on every stick."""

    title = N_("Update")
    nothing = N_("There is no update on this stick")
    advice = N_("Copy the file whose name ends in “.update” onto the stick, outside any folder.")
    row_id = "install"

    def __init__(self, host: Host, updater: Updater) -> None:
        super().__init__(host, lambda folder: updater.offers(folder, host.parts.store.format_to_read))
        self._updater = updater

    def covered(self) -> None:
        self.stick.look_again()

    def banner(self) -> Row:
        updater = self._updater
        if updater.waiting:
            words = _("Version {version} will start the next time the box does.").format(version=updater.waiting)
        else:
            words = failed_update(updater) or about_the_trial(updater) or _("An update keeps every score and setting.")
        icon = "clock" if updater.on_trial else "check"
        if updater.failed:
            icon = "warning"
        return Row(icon, _("This box has version {version}").format(version=__version__), words)

    def hint(self) -> Row:
        if self._updater.on_trial:
            return Row("usb", _("One update at a time"), _("Another can be installed once this one has been kept."))
        return super().hint()

    def rows(self) -> list[Row]:
        return [] if self._updater.on_trial else [self._row(offer) for offer in in_order(self.stick.items)]

    def _row(self, offer: Offer) -> Row:
        if offer.refusal:
            return Row("warning", shortened(offer.file.name), str(offer.refusal))
        title = _("Version {version}").format(version=offer.version)
        if offer.version == __version__:
            return Row("update", title, _("The box has it already."))
        newer = numbers(offer.version) >= numbers(__version__)
        remark = _("Newer than the one on the box.") if newer else _("Older than the one on the box.")
        if offer.version == self._updater.failed:
            remark = _("It did not work last time.")
        return Row("update", title, remark, partial(self._ask, offer, newer), act_label=_("Install"))

    def _ask(self, offer: Offer, newer: bool) -> None:
        title = N_("Install this update?") if newer else N_("Go back to an older version?")

        def body() -> str:
            words = _("Version {new} takes the place of {old}, and the game restarts. Every score is kept.")
            return words.format(new=offer.version, old=__version__)

        def install() -> None:
            self.host.push(_Installing(self.host, self._updater, offer))

        self.ask(title, body, N_("Install"), install)


class _Installing(WaitDialog):
    """The dialog that waits while the card installs an update."""

    def __init__(self, host: Host, updater: Updater, offer: Offer) -> None:
        super().__init__(host)
        self._version = offer.version
        self.job = self.parts.machine.in_background(partial(_refusal_of_installing, updater, offer))

    def progress(self) -> str:
        return _("Installing version {version}…").format(version=self._version)

    def draw_page(self, page: Page) -> None:
        super().draw_page(page)
        for dot in range(5):  # The card does not say how far it has come, and it may take minutes.
            lit = dot == int(page.now * 4) % 5
            page.panel(Area.around((352 + dot * 24, 338), 12, 12), Finish((*GOLD, 255 if lit else 70), 6))

    def succeeded(self) -> None:
        if refusal := self.job.result():
            self.failed(refusal)
        else:
            self.host.replace(Saving(self.host, N_("Restart"), partial(_Restarting, self.host)))

    def failed(self, error: BaseException) -> None:
        refusal = error if isinstance(error, UpdateRefused) else UpdateRefused(Cause.FAILED, str(error))
        self.tell(N_("The update is not installed"), refusal.__str__)


class _Restarting(OwnerScreen):
    """The dialog that ends the program after a moment. The card then starts the new version."""

    overlay = True
    patience = 1000.0  # So that the idle timers never interrupt it.

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._ends_at = host.now + _FAREWELL_TIME

    def update(self) -> None:
        if self.host.now >= self._ends_at:
            self.host.quitting = True

    def draw_page(self, page: Page) -> None:
        draw_waiting(page, "restart", _("Starting the new version"))
        page.text(_("You can take the stick out.") + "\n" + _("Leave the box on."), Area(164, 270, 472, 70), BODY)
        page.wake_at(self._ends_at)

    def key(self, key: Key) -> bool:
        return key.action in (Action.BACK, Action.MENU, Action.POWER)


def _refusal_of_installing(updater: Updater, offer: Offer) -> UpdateRefused | None:
    """Install the update. A refusal is returned and not raised, so that it is not logged as a fault."""
    try:
        updater.install(offer.file)
    except UpdateRefused as refusal:
        return refusal
    return None

"""The screens of “Erase everything”, which readies the box for a new owner."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from kiosk import recent_log
from kiosk.config import Loaded, load
from kiosk.config.loading import file_for_a_new_owner
from kiosk.config.looks import BUILT_IN
from kiosk.i18n import N_, _
from kiosk.pictures.owner import candidates
from kiosk.session.troubles import about_games_in_no_backup
from kiosk.ui import routes
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT
from kiosk.ui.kit.theme import DANGER
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerScreen
from kiosk.ui.owner.stick.backup_work import Checklist, ReplacingData
from kiosk.ui.owner.stick.screen import ROWS, Row, draw_row
from kiosk.ui.owner.stick.work import LEAVE_THE_BOX_ON, WaitDialog
from kiosk.ui.screen import Host

log = logging.getLogger(__name__)

_ERASE = FOOT._replace(x=FOOT.right - 290, w=290)


class EraseEverything(OwnerScreen):
    """The screen that says what would be erased and what would stay, and then asks."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._files_beside = _private_files_beside(self.parts.loaded.path)

    def draw_page(self, page: Page) -> None:
        header(page, _("Erase everything"), self.back, default=True)
        words = _("Every game, name, picture and setting, the PIN and the Wi-Fi password.")
        rows = [Row("trash", _("The box becomes a new one, and forgets"), words)]
        if games := self.parts.store.backups.in_no_backup:
            rows.append(Row("warning", _("Make a backup first, if you want them"), about_games_in_no_backup(games)))
        if self.parts.erase_boot_files:
            words = _("Everything else in it and beside it goes.")
            rows.append(Row("wrench", _("config.yaml keeps only how the box is wired and turned"), words))
        else:
            rows += _warnings_of_what_stays(self.parts.loaded, self._files_beside)
        for row, box in zip(rows, ROWS, strict=False):
            draw_row(page, "", box, row)
        button(page, "erase", _ERASE, _("Erase everything"), self._ask, icon="trash", look=DANGER)

    def _ask(self) -> None:
        def body() -> str:
            return _("Games that will be gone: {count}. So will every name, picture and setting.").format(
                count=self.parts.store.results.held
            )

        title = N_("Erase everything?")
        self.ask(title, body, N_("Erase"), self._erase, for_good=True)

    def _erase(self) -> None:
        self.host.open(routes.Home())  # No game may be in play, or it would be saved again.
        erase = self.parts.erase_boot_files
        on_trial = self.parts.updater is not None and self.parts.updater.on_trial
        # Erasing the games may be refused while saving fails or an update is on trial. The boot files then stay too.
        if erase and self.parts.store.health.saving and not on_trial:
            self.host.push(_ErasingBootFiles(self.host, erase))
        else:
            self.host.push(_ErasingData(self.host))


class _ErasingBootFiles(WaitDialog):
    """The dialog that waits while a card erases config.yaml and the files beside it.

    This comes before the games: the PIN is kept with those, so a power cut in between leaves the box locked.
    """

    icon = "trash"
    heading = N_("Erasing…")
    remark = LEAVE_THE_BOX_ON

    def __init__(self, host: Host, erase: Callable[[str], None]) -> None:
        super().__init__(host)
        self.job = self.parts.machine.in_background(partial(erase, file_for_a_new_owner(self.parts.config)))

    def succeeded(self) -> None:
        file = self.parts.loaded.path  # It is gone now if it had another name, such as config.yaml.txt.
        loaded = load(file if file and file.exists() else None, self.parts.store.folder)
        self.host.parts = self.host.parts._replace(loaded=loaded)
        self.parts.settings.use_file(loaded.config, loaded.unset)
        self.host.replace(_ErasingData(self.host))

    def failed(self, error: BaseException) -> None:
        """Erase the games all the same. The last page then names what is still in the file."""
        log.warning("The boot partition was not erased: %s", error)
        self.succeeded()


class _ErasingData(ReplacingData):
    """The dialog that waits while the data folder is erased, and then says what is left."""

    failure = N_("The box could not be erased.")
    icon = "trash"
    heading = N_("Erasing…")
    remark = LEAVE_THE_BOX_ON

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._files_beside = _private_files_beside(self.parts.loaded.path)
        self._box = self.parts.store.box.id
        self.job = self.parts.store.backups.start_erase()

    def succeeded(self) -> None:
        def rows() -> list[Row]:
            done = Row("check", _("No game is left"), _("To hand the box over, just pull the plug."))
            staying = _warnings_of_what_stays(self.parts.loaded, self._files_beside)
            return [done._replace(words=_("But read on before you hand the box over.")) if staying else done, *staying]

        self._start_as_new()
        self.host.push(Checklist(self.host, N_("The box is erased"), rows))

    def failed(self, error: BaseException) -> None:
        if self.parts.store.box.id != self._box:  # The data was erased, and the card failed only after that.
            self._start_as_new()
            self.host.push(self)
        super().failed(error)

    def _start_as_new(self) -> None:
        recent_log.entries.clear()
        self.show_new_data()
        if self.parts.pin_is_due:
            self.host.open(routes.Welcome())


def _private_files_beside(config_file: Path | None) -> list[str]:
    """Return the English names of the kinds of private file that lie beside config.yaml."""
    if config_file is None:
        return []
    folder = config_file.parent
    found = {
        N_("pictures"): any(candidates(kind, folder / "pictures") for kind in ("logo", *BUILT_IN)),
        N_("SSH keys"): any(folder.glob("*.pub")),
    }
    return [name for name, is_there in found.items() if is_there]


def _warnings_of_what_stays(loaded: Loaded, files_beside: list[str]) -> list[Row]:
    """Return warnings about private things in or beside config.yaml, which the box cannot erase."""
    in_file = loaded.config
    private = {
        _("the PIN"): in_file.owner.pin,
        _("the Wi-Fi password"): in_file.wifi.password,
        _("the café's name"): in_file.cafe.name,
        _("lines with mistakes"): loaded.mistakes,
    }
    staying = [name for name, value in private.items() if value] + [_(name) for name in files_beside]
    if not staying:
        return []
    cure = _("Delete them on a computer and then erase here, or write the card anew.")
    return [
        Row("warning", _("In config.yaml or beside it, these stay and still apply"), ", ".join(staying)),
        Row("wrench", _("The box cannot change that part of its card"), cure),
    ]

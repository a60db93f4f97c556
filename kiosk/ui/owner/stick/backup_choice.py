"""A backup beside what the box has now, and the two ways of taking it in."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from kiosk import storage
from kiosk.i18n import N_, _, ngettext
from kiosk.session.troubles import how_many_missing
from kiosk.storage import Backup, Missing, describe_backup
from kiosk.text.names import date_and_time_words
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, CORAL, DANGER, GLASS, GOLD, LABEL, SMALL, TITLE
from kiosk.ui.kit.widgets import button, caption, header
from kiosk.ui.owner.stick.backup_work import Merging, Restoring, tell_of_failure
from kiosk.ui.owner.stick.work import shortened
from kiosk.ui.owner.visit import OwnerConfirm, OwnerScreen
from kiosk.ui.screen import Host

_THERE, _HERE = Area(16, 62, 768, 204).columns(2, 12)
_MERGE, _REPLACE = Area(16, 278, 768, 192).rows(2, 8)


def whose(box: storage.Identity, here: storage.Identity) -> str:
    if not box.label:
        return _("An unknown box")
    return (
        _("This box")
        if (box.id or box.name) == (here.id or here.name)
        else _("Another box, {name}").format(name=box.label)
    )


def so_many_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def date_of(backup: Backup) -> str:
    return date_and_time_words(backup.when) if backup.when else _("No date")


class BackupChoice(OwnerScreen):
    def __init__(self, host: Host, file: Path, backup: Backup) -> None:
        super().__init__(host)
        self._file, self._backup = file, backup
        self._counting: Future[Backup] | None = None
        if backup.games is None:  # The oldest format does not say.
            self._counting = self.parts.machine.in_background(partial(describe_backup, file, count=True))

    def update(self) -> None:
        if self._counting is None:
            super().update()
        elif not self._counting.done():
            self.stay_open()
        elif error := self._counting.exception():
            tell_of_failure(self.host, error, N_("The file cannot be read."))
        else:
            self._backup, self._counting = self._counting.result(), None
            self.host.guard()

    def draw_page(self, page: Page) -> None:
        header(page, _("Add or replace?"), self.back, default=True)
        backup, store = self._backup, self.parts.store
        about = (whose(backup.box, store.box), date_of(backup), shortened(self._file.name))
        _draw_side(page, _THERE, "usb", _("In the backup"), backup.games, backup.missing, about)
        about_here = (_("Box {name}").format(name=store.box.label),) if store.box.label else ()
        _draw_side(page, _HERE, "home", _("Here now"), store.results.held, store.results.missing, about_here)
        ready = self._counting is None
        words = _("Its finished games join the ones here, and none is counted twice. This cannot be undone.")
        box = _explained(page, _MERGE, words)
        button(page, "merge", box, _("Add its games"), self._ask_to_merge if ready else None, icon="plus", look=DANGER)
        words = _("Its games, settings and pictures take the place of the ones here. This can be undone.")
        box = _explained(page, _REPLACE, words)
        button(page, "replace", box, _("Replace"), self._replace if ready else None, icon="restart")

    def _ask_to_merge(self) -> None:
        def merge() -> None:
            self.host.replace(Merging(self.host, self._file))

        title = partial(_, N_("Add its games?"))
        body = partial(
            _, N_("They will count on this box's leaderboards, along with its changes to names and seasons.")
        )
        self.host.push(OwnerConfirm(self.host, title, body, lambda: _("Add them"), merge, for_good=True))

    def _replace(self) -> None:
        self.host.replace(Restoring(self.host, self._file))


def _draw_side(
    page: Page, box: Area, icon: str, title: str, games: int | None, missing: Missing, about: tuple[str, ...]
) -> None:
    page.panel(box, GLASS)
    line = box.inset(10)._replace(h=30)
    caption(page, line, title, LABEL.but(GOLD), icon)
    lacking = how_many_missing(missing)
    count = _("Counting…") if games is None else so_many_games(games)
    page.text(count, line._replace(y=box.y + (40 if lacking else 50), h=46), TITLE.but(size=34))
    if lacking:
        page.text(lacking, line._replace(y=box.y + 86, h=26), LABEL.but(CORAL, 18))
    for index, (words, style) in enumerate(zip(about, (LABEL, BODY.but(size=18), SMALL), strict=False)):
        page.text(words, line._replace(y=box.y + 116 + index * 27, h=26), style)


def _explained(page: Page, row: Area, words: str) -> Area:
    """Draws what a choice does, and returns the place for its button."""
    page.panel(row, GLASS)
    page.text(words, Area(row.x + 300, row.y + 6, row.w - 314, row.h - 12), BODY.but(size=18), "left")
    return row.inset(14)._replace(w=268)

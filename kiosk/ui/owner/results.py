"""The results on a stick: a page to print, and tables for a spreadsheet."""

import shutil
from itertools import count
from pathlib import Path

from kiosk.i18n import N_, _, language
from kiosk.storage import trusted_time
from kiosk.storage.disk import Disk
from kiosk.ui.owner.stick_offer import StickOffer
from kiosk.ui.owner.stick_work import StickInUse
from kiosk.ui.owner.visit import OwnerMessage
from kiosk.ui.results.export import write_results
from kiosk.ui.results.league import League
from kiosk.ui.screen import Host


class Results(StickOffer):
    title, request = N_("Results to take away"), N_("Write the results")
    words = N_(
        "The league as a page to print or post, and all games and players as tables for Excel. "
        "They are in the language of this screen, and hidden names are left out."
    )

    def write(self, stick: Path) -> None:
        self.stage.push(_Writing(self.stage, stick))


class _Writing(StickInUse):
    def __init__(self, stage: Host, stick: Path) -> None:
        super().__init__(stage)
        store, cafe, logo, tongue = (
            self.parts.store,
            self.parts.config.cafe.name,
            self.parts.art.logo_file(),
            language(),
        )
        people, season, missing = store.count_people(), store.season, store.missing

        def write() -> Path:
            league = League(people.result(), season, missing, cafe, logo.read_bytes() if logo else None, trusted_time())
            return _write(stick, league, tongue)

        self.job = self.parts.machine.in_background(write)

    def progress(self) -> str:
        return _("Writing the results…")

    def succeeded(self) -> None:
        def body() -> str:
            where = _("Open league.html in the folder {name}.").format(name=self.job.result().name)
            return f"{where}\n" + _("You can take the stick out.")

        self.stage.replace(OwnerMessage(self.stage, lambda: _("The results are written"), body))

    def failed(self, error: BaseException) -> None:
        def body() -> str:
            return _("The results could not be written. The stick may be full, locked or faulty: try another.")

        self.stage.replace(OwnerMessage(self.stage, lambda: _("That did not work"), body))


def _write(stick: Path, league: League, tongue: str) -> Path:
    """Into a new folder, so that earlier results stay. A failure leaves none."""
    folder = next(path for number in count(1) if not (path := stick / f"updown-results-{number:03}").exists())
    Disk().make_folder(folder)
    try:
        write_results(folder, league, tongue)
        Disk().sync_folder(stick)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder

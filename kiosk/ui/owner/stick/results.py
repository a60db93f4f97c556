"""The results on a stick: a page to print, and tables for a spreadsheet."""

import shutil
from collections.abc import Callable
from pathlib import Path

from kiosk.i18n import N_, _, language
from kiosk.league.export import write_results
from kiosk.league.words import ExportData
from kiosk.storage import trusted_time
from kiosk.storage.disk.system import Disk
from kiosk.ui.owner.stick.offer import StickOffer, unused_path


class Results(StickOffer):
    title, request = N_("Results to take away"), N_("Write the results")
    icon = "trophy"
    nothing = N_("A page to print, and tables for Excel")
    advice = N_(
        "The league as a page to print or post, and all games and players as tables for Excel. "
        "They are in the language of this screen, and hidden names are left out."
    )
    meanwhile, success = N_("Writing the results…"), N_("The results are written")
    failure = N_("The results could not be written. The stick may be full, locked or faulty: try another.")

    def writer(self, stick: Path) -> Callable[[], Path]:
        store, tongue = self.parts.store, language()
        cafe, logo = self.parts.config.cafe.name, self.parts.art.logo_file()
        people, season, missing = self.parts.league.count(), store.results.season, store.results.missing

        def write() -> Path:
            league = ExportData(
                people.result(), season, missing, cafe, logo.read_bytes() if logo else None, trusted_time()
            )
            return _write(stick, league, tongue)

        return write

    def where(self, name: str) -> str:
        return _("Open league.html in the folder {name}.").format(name=name)


def _write(stick: Path, league: ExportData, tongue: str) -> Path:
    """Into a new folder. A failure leaves none."""
    folder = unused_path(stick, "updown-results-{:03}")
    Disk().make_folder(folder)
    try:
        write_results(folder, league, tongue)
        Disk().sync_folder(stick)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder

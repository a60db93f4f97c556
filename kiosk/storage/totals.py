"""The boards and the names. One file keeps them as they were at a line; without it they are counted from the games."""

from contextlib import suppress
from pathlib import Path

from kiosk.storage.disk import Disk
from kiosk.storage.files import replace
from kiosk.storage.history import AllVolumes, Written
from kiosk.storage.ledger import Ledger
from kiosk.storage.lines import MALFORMED, Line, framed, line_of, unframed
from kiosk.storage.past import Past
from kiosk.storage.steps import Steps

TOTALS = "totals"


def save_totals(disk: Disk, written: Written, ledger: Ledger) -> None:
    """The ledger must be that of the journal's last line."""
    data = {"volume": written.names[-1], "head": ledger.head()}
    replace(disk, written.home / TOTALS, framed(line_of("totals", data, written.tail[-1].number), TOTALS))


def add_totals(ledger: Ledger, volumes: AllVolumes) -> Steps[str]:
    """Complete the ledger of these volumes. Returns the volume in which the file stood, if it was of use."""
    start, number, totals = _saved(volumes.disk, volumes.written.home)
    if totals and totals.recounts == ledger.recounts and number <= volumes.last_number:
        for volume in volumes.starting_with(start):
            for line in volume.lines:
                if line.number > number:
                    totals = _after(totals, line)
            yield
        ledger.take_totals(totals)
    if ledger.has_totals:
        return start
    past = Past(volumes)
    yield from past.read()
    totals = yield from past.totals(without=ledger.last["id"] if ledger.last else "")
    totals.last, totals.since, totals.recounts = ledger.last, ledger.since, ledger.recounts
    ledger.take_totals(totals)
    return ""


def _after(totals: Ledger, line: Line) -> Ledger:
    if line.kind != "head":
        totals.apply(line)
        return totals
    with suppress(*MALFORMED):
        following = Ledger.from_head(line.data)
        following.take_totals(totals)
        return following
    return totals


def _saved(disk: Disk, home: Path) -> tuple[str, int, Ledger | None]:
    with suppress(OSError, *MALFORMED):
        if line := unframed((disk.read(home / TOTALS) or b"")[:-1], TOTALS):
            data = line.data
            return str(data["volume"]), line.number, Ledger.from_head(data["head"])
    return "", 0, None

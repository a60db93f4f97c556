"""The boards and the names. One file keeps them as they were at a line; without it they are counted from the games."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kiosk.storage.disk.files import replace
from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine, line_of, unframed
from kiosk.storage.disk.system import Disk
from kiosk.storage.disk.volumes import Steps, content
from kiosk.storage.journal.history import AllVolumes, JournalOnDisk
from kiosk.storage.journal.replay import JournalReplay
from kiosk.storage.journal.state import JournalState

TOTALS = "totals"
_PART = 1000  # Entries in a line. While JSON is read or written, the drawing thread stands still.


def save_totals(disk: Disk, written: JournalOnDisk, ledger: JournalState) -> None:
    """The ledger must be that of the journal's last line."""
    parts = [line_of("part", part) for part in _parts(ledger)]
    head = ledger.head(totals=False) | {"cleared": {}, "previous": ""}  # Only the writer's own ledger has these right.
    data = {"format": FORMAT, "volume": written.names[-1], "parts": len(parts), "head": head}
    replace(disk, written.home / TOTALS, content(TOTALS, (line_of("totals", data, written.tail[-1].number), *parts)))


def totals_are_damaged(disk: Disk, home: Path) -> bool:
    """That costs only time, but it is a sign of a failing card."""
    try:
        data = disk.read(home / TOTALS)
    except OSError:
        return True
    return data is not None and not (data and all(unframed(raw, TOTALS) for raw in data.splitlines()))


def add_totals(ledger: JournalState, volumes: AllVolumes) -> Steps[str]:
    """Complete the ledger of these volumes. Returns the volume in which the file stood, if it was of use."""
    start, number, totals = yield from _saved(volumes.disk, volumes.written.home)
    if totals and totals.recounts == ledger.recounts and number <= volumes.last_number:
        for volume in volumes.starting_with(start):
            for line in volume.lines:
                if line.number > number:
                    totals = _after(totals, line)
            yield
        ledger.take_totals(totals)
    if ledger.has_totals:
        return start
    past = JournalReplay(volumes)
    yield from past.read()
    totals = yield from past.totals(without=ledger.last["id"] if ledger.last else "")
    totals.last, totals.since, totals.recounts = ledger.last, ledger.since, ledger.recounts
    ledger.take_totals(totals)
    return ""


def _after(totals: JournalState, line: StoredLine) -> JournalState:
    if line.kind != "head":
        totals.apply(line)
        return totals
    with suppress(*MALFORMED):
        following = JournalState.from_head(line.data)
        following.take_totals(totals)
        return following
    return totals


def _tables(ledger: JournalState) -> dict[str, Data]:
    return {"names": ledger.names, "corrections": ledger.corrections, "avatars": ledger.avatars}


def _parts(ledger: JournalState) -> Iterator[Data]:
    tables: list[tuple[Data, Data]] = [({"of": name}, table) for name, table in _tables(ledger).items()]
    tables += [({"of": "boards", "rules": rules}, board) for rules, board in ledger.boards.items()]
    for label, table in tables:
        entries = iter(table.items())
        while some := dict(islice(entries, _PART)):
            yield label | {"entries": some}


def _saved(disk: Disk, home: Path) -> Steps[tuple[str, int, JournalState | None]]:
    """The volume and the line at which the file stands, and its ledger. None if there is anything wrong with it."""
    with suppress(OSError, *MALFORMED):
        first, *parts = filter(None, (unframed(raw, TOTALS) for raw in (disk.read(home / TOTALS) or b"").splitlines()))
        data = first.data
        if (data["format"], data["parts"]) == (FORMAT, len(parts)):
            ledger = JournalState.from_head(data["head"] | {"boards": {}})
            tables = _tables(ledger)
            for part in (line.data for line in parts):
                table = ledger.boards.setdefault(part["rules"], {}) if part["of"] == "boards" else tables[part["of"]]
                table.update(part["entries"])
                yield
            if "name_keys" not in data["head"]:
                ledger.join_lookalikes()
            return str(data["volume"]), first.number, ledger
    return "", 0, None

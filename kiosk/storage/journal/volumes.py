"""The journal's files, called volumes. Each is kept twice, and what one copy has lost the other supplies."""

import errno
import logging
import re
from pathlib import Path
from typing import NamedTuple

from kiosk.storage.disk.files import Disk, replace, set_aside
from kiosk.storage.disk.lines import MALFORMED, Data, StoredLine, framed, line_of, unframed
from kiosk.storage.journal.state import JournalState

COPIES = ("journal", "mirror")
VOLUME_LINES = 250  # After its head.
_END_BYTES = 40  # So much of a copy's end is compared, to tell whether the volume's last line was found.
# The errors of one file, which the other copy can make up for. 117 is Linux's EUCLEAN, from a damaged ext4 inode.
_BAD_FILE = (errno.EIO, errno.EBADMSG, 117, errno.EACCES, errno.EISDIR)

log = logging.getLogger(__name__)


def without_totals(lines: tuple[StoredLine, ...]) -> tuple[StoredLine, ...]:
    """Return the lines with the head as format 2 writes it. A head from before the first game keeps its totals.

    If there is nothing to change, the very same tuple comes back, so callers can test with `is`.
    """
    if not (lines and lines[0].kind == "head" and '"boards":' in lines[0].text):
        return lines
    try:
        head = _parsed_without_totals(lines[0])
        if head["format"] != 1 and not (head["format"] == 2 and head["count"] and "boards" in head):
            return lines
        short = JournalState.from_head(head).head() | {"format": 2}
        if not head["count"]:  # They are empty, or all that is left of a lost folder.
            short |= {"boards": head["boards"], "names": head["names"], "corrections": {}, "avatars": {}}
            if head["names"] and "name_keys" not in head:
                del short["name_keys"]
    except MALFORMED:
        return lines
    return (line_of("head", short, lines[0].number), *lines[1:])


def _parsed_without_totals(head: StoredLine) -> Data:
    """Parse a head, but skip the totals of format 1: the drawing thread would stand still for their megabytes."""
    start = head.text.find(',"boards":{')
    end = head.text.find('},"renamed":{')
    if 0 < start < end and re.match('{"format":1,"count":[1-9]', head.text):
        return head._replace(text=head.text[:start] + head.text[end + 1 :]).data
    return head.data


class Volume(NamedTuple):
    """What could be read of one volume."""

    name: str
    lines: tuple[StoredLine, ...] = ()
    behind: tuple[str, ...] = ()  # Copies that lack some of the lines, and hold nothing else.
    spoiled: tuple[str, ...] = ()  # Copies that hold something that cannot be read.
    damaged: bool = False  # The copies differ by more than a power cut can explain.
    lost: bool = False  # Some lines are in neither copy.

    @property
    def games(self) -> int:
        return len([line for line in self.lines if line.kind == "game"])


def volume_name(serial: int, games_before: int) -> str:
    """Return a volume's file name, which `serial_of` and `games_before` take apart."""
    return f"{serial:06}-{games_before:09}.log"


def is_volume_name(name: str) -> bool:
    return re.fullmatch(r"\d{6}-\d{9}\.log", name) is not None


def serial_of(name: str) -> int:
    return int(name[:6])


def games_before(name: str) -> int:
    return int(name[7:16])


def list_volumes(disk: Disk, home: Path) -> tuple[str, ...]:
    """Return the names of the volumes, oldest first."""
    return tuple(filter(is_volume_name, sorted({name for copy in COPIES for name in disk.names(home / copy)})))


def content(name: str, lines: tuple[StoredLine, ...]) -> bytes:
    """Return the bytes of the volume with this name and these lines."""
    return b"".join(framed(line, name) for line in lines)


def _read_copies(disk: Disk, home: Path, name: str, newest: bool) -> list[bytes | None]:
    """Return each copy's bytes: None if it is not there, and one zero byte if it cannot be read."""
    copies: list[bytes | None] = []
    failures = []
    for copy in COPIES:
        try:
            copies.append(disk.read(home / copy / name))
        except OSError as error:
            if error.errno not in _BAD_FILE:
                raise
            failures.append(error)
            copies.append(b"\0")
    # The card may recover, so a volume is not mended from nothing. Only the newest must be, for saving to go on.
    if len(failures) == len(COPIES) or (failures and not newest and set(copies) <= {None, b"", b"\0"}):
        raise failures[0]
    return copies


def read_volume(disk: Disk, home: Path, name: str, newest: bool = False) -> Volume:
    """Read a volume from its two copies. Only in the `newest` can a power cut have left one behind the other."""
    copies = _read_copies(disk, home, name, newest)
    parsed = {data: _parse(data, name) for data in set(copies)}
    first, second = (_if_sound(data, parsed[data]) for data in copies)
    if first and copies[0] == copies[1]:
        return Volume(name, first)
    if migrated := _half_migrated(name, first, second):
        return migrated
    by_number = {line.number: line for data in reversed(copies) for line in parsed[data] if line}
    return _pieced_together(name, tuple(by_number[number] for number in sorted(by_number)), copies, newest)


def _parse(data: bytes | None, name: str) -> list[StoredLine | None]:
    """Return a copy's complete lines, with None for each damaged one."""
    return [unframed(raw, name) for raw in (data or b"").split(b"\n")[:-1]]


def _if_sound(data: bytes | None, lines: list[StoredLine | None]) -> tuple[StoredLine, ...]:
    """Return a copy's lines, or none if any is damaged or cut short."""
    return tuple(filter(None, lines)) if data and data.endswith(b"\n") and all(lines) else ()


def _pieced_together(name: str, lines: tuple[StoredLine, ...], copies: list[bytes | None], newest: bool) -> Volume:
    """Return the volume of the `lines` that were found in either copy, and say what is wrong with each copy."""
    whole = content(name, lines)
    wrong = {copy: data for copy, data in zip(COPIES, copies, strict=True) if data != whole}
    spoiled = tuple(copy for copy, data in wrong.items() if not whole.startswith(data or b""))
    cut_short = newest and all(_is_cut_short(data, whole, len(lines)) for data in wrong.values())
    gaps = not lines or lines[-1].number - lines[0].number >= len(lines)
    ends_badly = all(data is None or not whole.endswith(data[-_END_BYTES:]) for data in copies)
    return Volume(
        name,
        lines,
        behind=tuple(copy for copy in wrong if copy not in spoiled),
        spoiled=spoiled,
        damaged=bool(wrong) and not cut_short,
        lost=len(wrong) == len(COPIES) and not cut_short and (gaps or ends_badly),
    )


def read_if_possible(disk: Disk, home: Path, name: str, newest: bool = False) -> Volume:
    """Read a volume. If the card gives errors it comes back `lost`, and not `damaged`: there is nothing to repair."""
    try:
        return read_volume(disk, home, name, newest)
    except OSError as error:
        log.warning("%s in %s cannot be read: %s", name, home, error)
        return Volume(name, lost=True)


def _half_migrated(name: str, first: tuple[StoredLine, ...], second: tuple[StoredLine, ...]) -> Volume | None:
    """Return the volume if its copies differ only in that one head still has the totals of format 1."""
    for done, due, copy in ((first, second, COPIES[1]), (second, first, COPIES[0])):
        if done != due and done[1:] == due[1:] and done == without_totals(due):
            return Volume(name, done, behind=(copy,))
    return None


def _is_cut_short(data: bytes | None, whole: bytes, line_count: int) -> bool:
    """Whether a copy is the beginning of the `whole` volume, as a power cut in the middle of a write leaves it."""
    if data is None:
        return line_count == 1  # A volume is created with its head alone.
    end = data.rfind(b"\n") + 1
    rest = data[end:]
    return end > 0 and whole.startswith(data[:end]) and rest.isascii() and rest.decode().isprintable()


def mend(disk: Disk, home: Path, volume: Volume) -> None:
    """Rewrite the copies that are wrong, keeping the damaged files under `damaged/`."""
    for copy in volume.spoiled:
        set_aside(disk, home, home / copy / volume.name)
    for copy in (*volume.spoiled, *volume.behind):
        replace(disk, home / copy / volume.name, content(volume.name, volume.lines))

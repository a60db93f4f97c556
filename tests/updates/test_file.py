import errno
import lzma
import os
import shutil
import struct
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from kiosk import __version__
from kiosk.cli import main
from kiosk.updates import file as update_file
from kiosk.updates.file import check
from kiosk.updates.manifest import numbers
from kiosk.updates.refusals import Cause, UpdateRefused
from tests.updates.making import FILES, module, update
from tools import update as tool


@pytest.fixture
def file(tmp_path):
    return tmp_path / "updown-9.0.0 (1).update"


@pytest.fixture
def unpacking(tmp_path, file, capsys):
    """Runs the command, and gives its line."""

    def run():
        folder = tmp_path / "out"
        folder.mkdir()
        status = main(["unpack-update", str(file), str(folder)])
        assert (status == 0) == any(folder.iterdir())
        assert set(tmp_path.iterdir()) <= {file, folder}
        return capsys.readouterr().out.removesuffix("\n")

    return run


def cause(file):
    try:
        check(file, 1)
    except UpdateRefused as refusal:
        return refusal.cause
    return None


def test_everybody_can_read_what_is_unpacked(file, unpacking, tmp_path):
    update(file, later_key="ignored", modules=module("yaml", "PyYAML", "6.0.0"))
    before = os.umask(0o077)
    try:
        assert unpacking() == "9.0.0"
    finally:
        os.umask(before)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in FILES} == FILES
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "out").rglob("*")} == {0o755, 0o644}


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"product": "another"}, "foreign"),
        ({"format": 2, "reads": "in a new way"}, "needs-card"),
        ({"card": 2}, "needs-card"),
        ({"python": "3.100"}, "needs-software Python 3.100"),
        ({"modules": module("not_on_the_card", "pillow-heif")}, "needs-software pillow-heif"),
        ({"modules": module("yaml", "PyYAML", "99.1")}, "needs-software PyYAML 99.1"),
        ({"modules": module("os.path", "os")}, "damaged"),
        ({"version": "1\nok 2"}, "damaged"),
        ({"modules": module("yaml", "PyYAML") * 101}, "too-large"),
        ({"reads": None}, "damaged"),
        ({"contents": FILES | {"kiosk/__init__.py": b"other"}}, "damaged"),
        ({"contents": {}}, "damaged"),
        ({"files": {"readme.txt": b""}}, "damaged"),
        *(({"files": FILES | {name: b""}}, "damaged") for name in ("../x", "kiosk/../../x", "a//b", "a/..", "a\\b")),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(file, unpacking, changes, line):
    update(file, **changes)
    assert unpacking() == line
    assert UpdateRefused.from_line(line).line == line


def test_an_absolute_path_is_refused(file, unpacking, tmp_path):
    update(file, files=FILES | {str(tmp_path / "outside"): b""})
    assert unpacking() == "damaged"


def test_a_newer_card_takes_what_needs_it(file, unpacking, monkeypatch):
    monkeypatch.setenv("UPDOWN_CARD", "2")
    update(file, card=2)
    assert unpacking() == "9.0.0"


def test_a_file_cut_anywhere_is_called_incomplete(file):
    whole = update(file).read_bytes()
    for length in range(len(whole)):
        for rest in (b"", bytes(len(whole) - length)) if 50 < length < len(whole) - 22 else (b"",):
            file.write_bytes(whole[:length] + rest)
            assert cause(file) is Cause.CUT_OFF, length


def test_no_changed_byte_changes_what_is_installed(file):
    whole, manifest, refused = update(file).read_bytes(), check(file, 1), 0
    for at in range(len(whole)):
        for flip in (0x01, 0xFF):
            file.write_bytes(whole[:at] + bytes([whole[at] ^ flip]) + whole[at + 1 :])
            if cause(file):
                refused += 1
            else:
                assert check(file, 1) == manifest  # Only a date or the like was hit.
    assert refused > len(whole)


def test_other_files_are_told_apart(file):
    assert cause(file) is Cause.UNREADABLE
    file.write_bytes(lzma.compress(b"a card"))
    assert cause(file) is Cause.CARD_IMAGE
    file.write_text("<html>Not found</html>")
    assert cause(file) is Cause.FOREIGN
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("updown-main/README.md", "The source code")
    assert cause(file) is Cause.FOREIGN


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 300), ("MAX_UNPACKED_BYTES", 300), ("MAX_FILES", 2)])
def test_the_limits(file, monkeypatch, limit, value):
    monkeypatch.setattr(update_file, limit, value)
    assert cause(update(file)) is Cause.TOO_LARGE


BULK = 16 * 2**20


def claim(file, name, field_at, size):
    """Rewrites a size in a member's entry of the ZIP's directory: 20 is its packed size, and 24 its own."""
    data = bytearray(file.read_bytes())
    struct.pack_into("<I", data, data.rindex(name.encode()) - 46 + field_at, size)
    file.write_bytes(data)


def a_huge_manifest(file):
    update(file, padding=" " * BULK)


def an_understated_manifest(file):
    claim(update(file, padding=" " * BULK), update_file.MANIFEST, 24, 500)


def an_understated_member(file):
    claim(update(file, files=FILES | {"kiosk/big": bytes(BULK)}), "kiosk/big", 24, 500)


def a_large_member_that_is_not_the_promised_one(file):
    update(file, contents=FILES | {"kiosk/__init__.py": bytes(BULK)})


def members_that_share_their_bytes(file):
    claim(update(file), "kiosk/__init__.py", 20, file.stat().st_size)


def an_endless_directory(file):
    data = update(file).read_bytes()
    entry = data[data.rindex(b"PK\x01\x02") : -22]
    start = data.index(b"PK\x01\x02")
    entries = entry * 32_000
    file.write_bytes(data[:start] + entries + data[-22:-10] + struct.pack("<IIH", len(entries), start, 0))


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (a_huge_manifest, Cause.TOO_LARGE),
        (an_understated_manifest, Cause.DAMAGED),
        (an_understated_member, Cause.DAMAGED),
        (a_large_member_that_is_not_the_promised_one, Cause.DAMAGED),
        (members_that_share_their_bytes, Cause.DAMAGED),
        (an_endless_directory, Cause.TOO_LARGE),
    ],
)
def test_a_small_file_that_swells_is_refused_without_being_held(file, make, expected):
    make(file)
    tracemalloc.start()
    try:
        assert cause(file) is expected
        assert tracemalloc.get_traced_memory()[1] < BULK / 2
    finally:
        tracemalloc.stop()


def test_a_card_that_fills_up_is_left_as_it_was(file, unpacking, monkeypatch):
    def fill(member, copy):
        raise OSError(errno.ENOSPC, "No space left on device")

    update(file)
    monkeypatch.setattr(shutil, "copyfileobj", fill)
    assert unpacking().startswith("no-room")


def test_a_folder_with_something_in_it_is_not_touched(file, tmp_path, capsys):
    assert main(["unpack-update", str(update(file)), str(tmp_path)]) == 2
    assert "not an empty folder" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [file]


def test_versions_are_compared_as_numbers():
    assert numbers("0") < numbers("0.9") < numbers("1.9.9") < numbers("1.10") < numbers("10.0.0")
    assert numbers("1.10") == numbers("1.10.0") == numbers("1.10.0.dev3")


def test_this_checkout_makes_an_update_that_runs(tmp_path):
    tool.gather(tmp_path / "tree")
    file, folder = tool.pack(tmp_path / "tree", tmp_path), tmp_path / "version"
    assert file.name == f"updown-{__version__}.update"
    assert {needed.name for needed in check(file, 1).modules} == set(tool.FROM_THE_SYSTEM.values())
    folder.mkdir()

    def python(code, path):
        return subprocess.check_output([sys.executable, "-c", code], env={"PYTHONPATH": path}, cwd="/", text=True)

    command = (
        f"import sys, kiosk.cli as c; c.main(['unpack-update', '{file}', '{folder}']); print('pygame' in sys.modules)"
    )
    assert python(command, str(tool.ROOT)).split() == [__version__, "False"]
    uses = "import segno, kiosk.resources as r; print(segno.__file__, r.resource(r.WEIGHTS), r.font_file('hand'))"
    paths = [Path(path) for path in python(uses, str(folder)).split()]
    assert [path.is_file() and path.is_relative_to(folder) for path in paths] == [True] * 3

"""Pictures and settings from a stick, and the report for asking for help."""

import shutil
import weakref
from concurrent.futures import Future
from pathlib import Path
from tempfile import mkdtemp

from kiosk.gallery.harness import Harness, Scene
from kiosk.gallery.scenes_owner import menu
from kiosk.pictures import owner
from kiosk.pictures.catalog import own_file
from kiosk.pictures.on_a_stick import Loose, Tried
from kiosk.pictures.owner import PictureProblem, PictureSource
from kiosk.pictures.surfaces import load_whole
from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks
from kiosk.ui.owner.stick.pictures import LARGE_PREVIEW, BroughtPictures, ChoosingUse, StickPictures, in_pixels
from kiosk.ui.owner.stick.screen import PREVIEW
from kiosk.ui.owner.stick.work import LOOK_EVERY


def plug_in(harness: Harness) -> Path:
    """An empty stick, which lasts as long as the studio."""
    harness.machine.stick = stick = Path(mkdtemp(prefix="updown-stick-"))
    weakref.finalize(harness, shutil.rmtree, stick, ignore_errors=True)
    return stick


def _odd_sticks(entry: str, *volumes: Partition, unreadable: tuple[str, ...] = ()) -> Scene:
    """Each volume is given an empty folder."""

    def scene(harness: Harness) -> None:
        empty = tuple(volume._replace(folder=plug_in(harness)) for volume in volumes)
        harness.machine.stick = None
        harness.machine.sticks = Sticks(empty, unreadable)
        menu(entry)(harness)
        harness.wait(LOOK_EVERY)

    return scene


def _tried(harness: Harness, kind: str, id: str, built_in: str, size: tuple[float, float] = PREVIEW) -> Tried:
    """Staged, as a real conversion takes a process."""
    file = own_file(f"{kind}s", built_in)
    return Tried(PictureSource(kind, id, id, (file,), ""), load_whole(file, in_pixels(size, harness.host.page)))


def _pictures(*ids: str) -> Scene:
    def scene(harness: Harness) -> None:
        menu("pictures-in", before=plug_in)(harness)
        screen = harness.host.top
        assert isinstance(screen, StickPictures)
        screen.stick.items = [
            PictureProblem(owner.INCOMPLETE, "decks/Luna", "KS, AS."),
            _tried(harness, "back", "Luna", "porcelain"),
            _tried(harness, "table", "Our terrace", "walnut"),
            *(Loose(Path(name), name) for name in ("IMG_0042.HEIC", "Photos/" + "Ш" * 80 + ".jpg")),
        ]
        harness.tap(*ids)

    return scene


def _choosing_a_use(harness: Harness) -> None:
    _pictures()(harness)
    photo = _tried(harness, "table", "IMG_0042", "marble", LARGE_PREVIEW)
    harness.host.push(ChoosingUse(harness.host, photo, lambda source: None))


def _brought(*ids: str) -> Scene:
    def scene(harness: Harness) -> None:
        menu("pictures-out")(harness)
        screen = harness.host.top
        assert isinstance(screen, BroughtPictures)
        screen.pictures = [("logo", "logo"), ("table", "Our terrace"), ("back", "Ш" * 80)]
        harness.tap(*ids)

    return scene


def _settings(text: str, *ids: str) -> Scene:
    return menu(
        "settings-in", *ids, before=lambda harness: (plug_in(harness) / "config.yaml.txt").write_text(text, "utf-8")
    )


def _never_done(scene: Scene, id: str) -> Scene:
    def slow(harness: Harness) -> None:
        scene(harness)
        harness.machine.in_background = lambda work: Future()  # type: ignore[method-assign]
        harness.tap(id)

    return slow


_KINGSTON = Partition(Path(), label="KINGSTON", size=15_500_000_000)
_CHANGES = f"cafe.name: {'Ш' * 40}\ntable: walnut\nrules.short: yes\nowner.pin: 4071\nbuttons.ok: 20"

SCENES: dict[str, Scene] = {
    "owner-sticks-locked": _odd_sticks("stick", Partition(Path(), writable=False)),
    "owner-sticks-foreign": _odd_sticks("stick", unreadable=("apfs",)),
    "owner-sticks-unformatted": _odd_sticks("results", unreadable=(UNFORMATTED,)),
    "owner-sticks-two": _odd_sticks("results", _KINGSTON, Partition(Path()), unreadable=(DAMAGED,)),
    "owner-config-none": menu("settings-in", before=plug_in),
    "owner-config-mistakes": _settings(f"langauge: ru\nsound.volume: loud\ntable: {'Ш' * 80}"),
    "owner-config-changes": _settings(_CHANGES),
    "owner-config-applied": _settings(_CHANGES, "take"),
    "owner-pictures-no-stick": menu("pictures-in"),
    "owner-pictures-none": menu("pictures-in", before=plug_in),
    "owner-pictures-checking": _never_done(menu("usb", before=plug_in), "pictures-in"),
    "owner-pictures-found": _pictures(),
    "owner-pictures-loose": _pictures("next"),
    "owner-pictures-use": _choosing_a_use,
    "owner-pictures-copying": _never_done(_pictures(), "take"),
    "owner-pictures-failed": _pictures("take"),
    "owner-pictures-brought-none": menu("pictures-out"),
    "owner-pictures-brought": _brought(),
    "owner-pictures-remove": _brought("remove-table-Our terrace"),
    "owner-report-no-stick": menu("report"),
    "owner-report": menu("report", before=plug_in),
    "owner-report-written": menu("report", "write", before=plug_in),
}

"""Pictures and settings from a stick, and the report for asking for help."""

import shutil
import weakref
from concurrent.futures import Future
from pathlib import Path
from tempfile import mkdtemp

from kiosk.sticks import DAMAGED, UNFORMATTED, Sticks, Volume
from kiosk.ui.art import owner
from kiosk.ui.art.catalog import own_file
from kiosk.ui.art.on_a_stick import Loose, Tried
from kiosk.ui.art.owner import Problem, Source
from kiosk.ui.art.pictures import load_whole
from kiosk.ui.gallery.scenes_owner import menu
from kiosk.ui.gallery.studio import Scene, Studio
from kiosk.ui.owner.brought_pictures import BroughtPictures
from kiosk.ui.owner.stick_pictures import LARGE_PREVIEW, ChoosingUse, StickPictures, in_pixels
from kiosk.ui.owner.stick_screen import PREVIEW
from kiosk.ui.owner.stick_work import LOOK_EVERY


def plug_in(studio: Studio) -> Path:
    """An empty stick, which lasts as long as the studio."""
    studio.machine.stick = stick = Path(mkdtemp(prefix="updown-stick-"))
    weakref.finalize(studio, shutil.rmtree, stick, ignore_errors=True)
    return stick


def _odd_sticks(entry: str, *volumes: Volume, unreadable: tuple[str, ...] = ()) -> Scene:
    """Each volume is given an empty folder."""

    def scene(studio: Studio) -> None:
        empty = tuple(volume._replace(folder=plug_in(studio)) for volume in volumes)
        studio.machine.stick = None
        studio.machine.sticks = Sticks(empty, unreadable)
        menu(entry)(studio)
        studio.wait(LOOK_EVERY)

    return scene


def _tried(studio: Studio, kind: str, id: str, built_in: str, size: tuple[float, float] = PREVIEW) -> Tried:
    """Staged, as a real conversion takes a process."""
    file = own_file(f"{kind}s", built_in)
    return Tried(Source(kind, id, id, (file,), ""), load_whole(file, in_pixels(size, studio.stage.page)))


def _pictures(*ids: str) -> Scene:
    def scene(studio: Studio) -> None:
        menu("pictures-in", before=plug_in)(studio)
        screen = studio.stage.top
        assert isinstance(screen, StickPictures)
        screen.stick.items = [
            Problem(owner.INCOMPLETE, "decks/Luna", "KS, AS."),
            _tried(studio, "back", "Luna", "porcelain"),
            _tried(studio, "table", "Our terrace", "walnut"),
            *(Loose(Path(name), name) for name in ("IMG_0042.HEIC", "Photos/" + "Ш" * 80 + ".jpg")),
        ]
        studio.tap(*ids)

    return scene


def _choosing_a_use(studio: Studio) -> None:
    _pictures()(studio)
    photo = _tried(studio, "table", "IMG_0042", "marble", LARGE_PREVIEW)
    studio.stage.push(ChoosingUse(studio.stage, photo, lambda source: None))


def _brought(*ids: str) -> Scene:
    def scene(studio: Studio) -> None:
        menu("pictures-out")(studio)
        screen = studio.stage.top
        assert isinstance(screen, BroughtPictures)
        screen.pictures = [("logo", "logo"), ("table", "Our terrace"), ("back", "Ш" * 80)]
        studio.tap(*ids)

    return scene


def _settings(text: str, *ids: str) -> Scene:
    return menu(
        "settings-in", *ids, before=lambda studio: (plug_in(studio) / "config.yaml.txt").write_text(text, "utf-8")
    )


def _never_done(scene: Scene, id: str) -> Scene:
    def slow(studio: Studio) -> None:
        scene(studio)
        studio.machine.in_background = lambda work: Future()  # type: ignore[method-assign]
        studio.tap(id)

    return slow


_KINGSTON = Volume(Path(), label="KINGSTON", size=15_500_000_000)
_CHANGES = f"cafe.name: {'Ш' * 40}\ntable: walnut\nrules.short: yes\nowner.pin: 4071\nbuttons.ok: 20"

SCENES: dict[str, Scene] = {
    "owner-sticks-locked": _odd_sticks("stick", Volume(Path(), writable=False)),
    "owner-sticks-foreign": _odd_sticks("stick", unreadable=("apfs",)),
    "owner-sticks-unformatted": _odd_sticks("results", unreadable=(UNFORMATTED,)),
    "owner-sticks-two": _odd_sticks("results", _KINGSTON, Volume(Path()), unreadable=(DAMAGED,)),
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

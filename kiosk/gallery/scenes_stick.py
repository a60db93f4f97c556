"""Scenes of pictures, settings and updates from a stick, and of the report for asking for help."""

import shutil
import weakref
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from kiosk.gallery.harness import Harness, Scene, steps
from kiosk.gallery.scenes_owner import menu
from kiosk.pictures import owner
from kiosk.pictures.brought import LoosePhoto, UsablePicture
from kiosk.pictures.catalog import own_file
from kiosk.pictures.owner import PictureProblem, PictureSource
from kiosk.pictures.surfaces import load_whole
from kiosk.sticks import DAMAGED, UNFORMATTED, Partition, Sticks
from kiosk.ui import routes
from kiosk.ui.owner.stick.pictures import LARGE_PREVIEW, BroughtPictures, ChoosingUse, StickPictures, in_pixels
from kiosk.ui.owner.stick.screen import PREVIEW
from kiosk.ui.owner.stick.work import LOOK_EVERY
from kiosk.updates.file import Offer
from kiosk.updates.refusals import Cause, UpdateRefused

_STICK = Path("/run/media/updown/sda1")


class _StagedUpdater:
    """A stand-in for the card's updater, which offers whatever it is given."""

    def __init__(self, **state: Any) -> None:
        self.on_trial = False
        self.kept_at: float | None = None
        self.failed: str | None = None
        self.waiting: str | None = None
        self.offered: list[Offer] = []
        self.refusal: UpdateRefused | None = None
        vars(self).update(state)

    def trial_has_ended(self, now: float) -> bool:
        return False

    def offers(self, stick: Path, stored_format: int) -> list[Offer]:
        return self.offered

    def install(self, file: Path) -> None:
        if self.refusal:
            raise self.refusal
        self.waiting = next(offer.version for offer in self.offered if offer.file == file)


def on_a_card(harness: Harness, **state: Any) -> None:
    """Make the box one that runs from the card, and so has an updater. `state` sets the updater's fields."""
    harness.replace_parts(updater=_StagedUpdater(**state))
    harness.open(routes.Home())


def offering(harness: Harness, *versions: str | Cause) -> None:
    """Plug in a stick with these versions, and a file for each cause of refusal."""
    updater = harness.host.parts.updater
    assert isinstance(updater, _StagedUpdater)
    harness.machine.stick = _STICK
    updater.offered = [
        Offer(_STICK / _name_for(version), "", UpdateRefused(version, "pillow-heif 0.13"))
        if isinstance(version, Cause)
        else Offer(_STICK / f"updown-{version}.update", version)
        for version in versions
    ]


def _name_for(cause: Cause) -> str:
    return "updown-9.2.0.img.xz" if cause is Cause.CARD_IMAGE else f"updown-9.{list(Cause).index(cause)}.0.update"


def _updating(
    *ids: str,
    stick: tuple[str | Cause, ...] | None = ("9.2.0",),
    before_last: Scene = lambda harness: None,
    **state: Any,
) -> Scene:
    """Make a scene of these taps on the update's screens.

    `stick` is what `offering` takes, or None for no stick. `before_last` runs before the last tap.
    `state` sets the updater's fields.
    """

    def scene(harness: Harness) -> None:
        on_a_card(harness, **state)
        if stick is not None:
            offering(harness, *stick)
        menu("usb", *ids[:-1])(harness)
        before_last(harness)
        harness.tap(*ids[-1:])

    return scene


_INSTALL = ("update", "install-0", "yes")
_SEVERAL = ("9.2.0", "1.0.5", Cause.CARD_IMAGE, Cause.DAMAGED)


def plug_in(harness: Harness) -> Path:
    """Plug in an empty stick, which lasts as long as the harness."""
    stick = Path(mkdtemp(prefix="updown-stick-"))
    harness.machine.stick = stick
    weakref.finalize(harness, shutil.rmtree, stick, ignore_errors=True)
    return stick


def _odd_sticks(entry: str, *volumes: Partition, unreadable: tuple[str, ...] = ()) -> Scene:
    """Make a scene in which these empty volumes, and some unreadable sticks, are plugged in."""

    def scene(harness: Harness) -> None:
        empty = tuple(volume._replace(folder=plug_in(harness)) for volume in volumes)
        harness.machine.stick = None
        harness.machine.sticks = Sticks(empty, unreadable)
        menu(entry)(harness)
        harness.wait(LOOK_EVERY)

    return scene


def _tried(harness: Harness, kind: str, id: str, built_in: str, size: tuple[float, float] = PREVIEW) -> UsablePicture:
    """Pretend that a picture has been tried out, since a real conversion would take a process."""
    file = own_file(f"{kind}s", built_in)
    return UsablePicture(PictureSource(kind, id, id, (file,), ""), load_whole(file, in_pixels(size, harness.host.page)))


def _pictures(*ids: str) -> Scene:
    def scene(harness: Harness) -> None:
        menu("pictures-in", before=plug_in)(harness)
        screen = harness.host.top
        assert isinstance(screen, StickPictures)
        screen.stick.items = [
            PictureProblem(owner.INCOMPLETE, "decks/Luna", "KS, AS."),
            _tried(harness, "back", "Luna", "porcelain"),
            _tried(harness, "table", "Our terrace", "walnut"),
            *(LoosePhoto(Path(name), name) for name in ("IMG_0042.HEIC", "Photos/" + "Ш" * 80 + ".jpg")),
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


_KINGSTON = Partition(Path(), label="KINGSTON", size=15_500_000_000)
_CHANGES = f"cafe.name: {'Ш' * 40}\ntable: walnut\nrules.short: yes\nowner.pin: 4071\nbuttons.ok: 20"


SCENES: dict[str, Scene] = {
    "home-update-trial": partial(on_a_card, on_trial=True),
    "home-update-kept": partial(on_a_card, kept_at=0.0),
    "home-update-returned": partial(on_a_card, failed="9.2.0"),
    "owner-update-menu": _updating(),
    "owner-update-menu-trial": _updating(on_trial=True),
    "owner-update-menu-kept": _updating(kept_at=0.0),
    "owner-update-menu-returned": _updating(failed="9.2.0"),
    "owner-update-no-stick": _updating("update", stick=None),
    "owner-update-checking": _updating("update", before_last=Harness.stall_background_work),
    "owner-update-none": _updating("update", stick=()),
    "owner-update-offers": _updating("update", stick=_SEVERAL),
    "owner-update-bad-files": _updating("update", stick=(Cause.CUT_OFF, Cause.DAMAGED, Cause.FOREIGN)),
    "owner-update-unsuitable": _updating("update", stick=(Cause.NEEDS_SOFTWARE, Cause.NEEDS_CARD, Cause.TOO_OLD)),
    "owner-update-question": _updating("update", "install-0"),
    "owner-update-older": _updating("update", "install-1", stick=_SEVERAL),
    "owner-update-installing": _updating(*_INSTALL, before_last=Harness.stall_background_work),
    "owner-update-refused": _updating(*_INSTALL, refusal=UpdateRefused(Cause.UNREADABLE)),
    "owner-update-restarting": _updating(*_INSTALL),
    "owner-update-unsaved": _updating(*_INSTALL, before_last=Harness.lose_the_data_folder),
    "owner-update-waiting": _updating("update", stick=None, waiting="9.2.0"),
    "owner-update-trial": _updating("update", on_trial=True),
    "owner-update-kept": _updating("update", stick=None, kept_at=0.0),
    "owner-update-returned": _updating("update", failed="9.2.0"),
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
    "owner-pictures-checking": steps(menu("usb", before=plug_in), Harness.stall_background_work, "pictures-in"),
    "owner-pictures-found": _pictures(),
    "owner-pictures-loose": _pictures("next"),
    "owner-pictures-use": _choosing_a_use,
    "owner-pictures-copying": steps(_pictures(), Harness.stall_background_work, "take"),
    "owner-pictures-failed": _pictures("take"),
    "owner-pictures-brought-none": menu("pictures-out"),
    "owner-pictures-brought": _brought(),
    "owner-pictures-remove": _brought("remove-table-Our terrace"),
    "owner-report-no-stick": menu("report"),
    "owner-report": menu("report", before=plug_in),
    "owner-report-written": menu("report", "write", before=plug_in),
}

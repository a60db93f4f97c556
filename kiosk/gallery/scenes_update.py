"""Updating a card."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from kiosk.gallery.harness import Harness, Scene
from kiosk.gallery.scenes_owner import menu
from kiosk.ui import routes
from kiosk.updates.file import Offer
from kiosk.updates.refusals import Cause, UpdateRefused

_STICK = Path("/run/media/updown/sda1")


class _StagedUpdater:
    """No card behind it: it offers what it is given."""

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
    harness.host.parts = harness.host.parts._replace(updater=_StagedUpdater(**state))
    harness.host.open(routes.Home())
    harness.wait(0)


def offering(harness: Harness, *versions: str | Cause) -> None:
    """Plugs in a stick with these versions, and a file for each cause of refusal."""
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


def _nothing(harness: Harness) -> None: ...


def _slow_work(harness: Harness) -> None:
    harness.machine.in_background = lambda work: Future()  # type: ignore[method-assign]


def _updating(
    *ids: str,
    stick: tuple[str | Cause, ...] | None = ("9.2.0",),
    before_last: Callable[[Harness], None] = _nothing,
    **state: Any,
) -> Scene:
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

SCENES: dict[str, Scene] = {
    "home-update-trial": lambda harness: on_a_card(harness, on_trial=True),
    "home-update-kept": lambda harness: on_a_card(harness, kept_at=0.0),
    "home-update-returned": lambda harness: on_a_card(harness, failed="9.2.0"),
    "owner-update-menu": _updating(),
    "owner-update-menu-trial": _updating(on_trial=True),
    "owner-update-menu-kept": _updating(kept_at=0.0),
    "owner-update-menu-returned": _updating(failed="9.2.0"),
    "owner-update-no-stick": _updating("update", stick=None),
    "owner-update-checking": _updating("update", before_last=_slow_work),
    "owner-update-none": _updating("update", stick=()),
    "owner-update-offers": _updating("update", stick=_SEVERAL),
    "owner-update-bad-files": _updating("update", stick=(Cause.CUT_OFF, Cause.DAMAGED, Cause.FOREIGN)),
    "owner-update-unsuitable": _updating("update", stick=(Cause.NEEDS_SOFTWARE, Cause.NEEDS_CARD, Cause.TOO_OLD)),
    "owner-update-question": _updating("update", "install-0"),
    "owner-update-older": _updating("update", "install-1", stick=_SEVERAL),
    "owner-update-installing": _updating(*_INSTALL, before_last=_slow_work),
    "owner-update-refused": _updating(*_INSTALL, refusal=UpdateRefused(Cause.UNREADABLE)),
    "owner-update-restarting": _updating(*_INSTALL),
    "owner-update-unsaved": _updating(*_INSTALL, before_last=Harness.lose_the_data_folder),
    "owner-update-waiting": _updating("update", stick=None, waiting="9.2.0"),
    "owner-update-trial": _updating("update", on_trial=True),
    "owner-update-kept": _updating("update", stick=None, kept_at=0.0),
    "owner-update-returned": _updating("update", failed="9.2.0"),
}
